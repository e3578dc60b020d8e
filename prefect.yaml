# With a Prefect server and a process work pool named factspan: prefect deploy --all
name: factspan

definitions:
  # Put the absolute path of your own experiment here, and its time zone in the nightly schedule.
  experiment: &experiment nightly
  one_at_a_time: &one_at_a_time
    limit: 1
    collision_strategy: ENQUEUE
  pool: &pool
    name: factspan

# The flows are in the installed package, so a worker has no code to fetch.
pull:
  - prefect.deployments.steps.set_working_directory:
      directory: .

deployments:
  - name: nightly
    description: Checks the previous day, publishes it, and fails if an alarm fires.
    entrypoint: factspan.flows.main.run_experiment
    parameters:
      experiment: *experiment
      retries: 2
      retry_delay_seconds: 600
    schedules:
      - cron: "0 4 * * *"
        timezone: UTC
    concurrency_limit: *one_at_a_time
    work_pool: *pool

  - name: backfill
    description: Fills what is missing from first_date to last_date.
    entrypoint: factspan.flows.main.backfill
    parameters:
      experiment: *experiment
      retries: 2
      retry_delay_seconds: 600
    concurrency_limit: *one_at_a_time
    work_pool: *pool

  - name: refresh
    description: Brings the experiment's corpus up to date. A change restarts the alarms' baselines.
    entrypoint: factspan.flows.main.refresh_corpus
    parameters:
      experiment: *experiment
      retries: 2
      retry_delay_seconds: 600
    schedules:
      - cron: "0 1 1 * *"
        timezone: UTC
        active: false
    concurrency_limit: *one_at_a_time
    work_pool: *pool

  - name: sample
    description: Runs an experiment and publishes its scores.
    entrypoint: factspan.flows.main.run_experiment
    parameters:
      experiment: sample
    work_pool: *pool
