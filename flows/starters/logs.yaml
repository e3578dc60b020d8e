# Checks each day's logged answers, and raises an alarm when the flagged rate jumps.
# `factspan run` checks yesterday, `backfill` a range of dates, and `schedule` every night.
nightly:
  timezone: UTC  # where a day starts and ends
  logs:
    path: {{ data }}  # {date} stands for 2026-12-31
{% if "{date" in data %}
    # timestamp: created_at                         # for files that hold several days
{% else %}
    timestamp: timestamp  # the column that dates a row
{% endif %}
    # columns: {text: answer, source: chunks.text}  # where yours have other names
    # group_by: [model, prompt_version]             # rates and alarms for each value (default: model)
    # sample: 1000                                  # rows to check each night (default: all)
  # webhook_env: FACTSPAN_WEBHOOK  # the variable that holds the address to post alarms to
detectors: [evidence]
