"""The examples that end the help. A command shows those that start with its name."""

EXAMPLES = """\
factspan init
factspan init logs --data 'logs/{date}/*.jsonl' --out support-bot.yaml
factspan schema > factspan.schema.json
factspan vllm install
factspan run
factspan run support-bot.yaml --date 2026-12-31
factspan backfill support-bot.yaml --from 2026-12-01 --to 2026-12-31
factspan schedule support-bot.yaml
factspan check answers.csv --out verdicts.jsonl
factspan check answers.jsonl --column text=answer --column source=chunks.text --fail-above 5%
factspan report --out report.html
factspan sql "select detector, scoring, claim_accuracy from leaderboard"
factspan export leaderboard --out leaderboard.csv
factspan export "select detector, claim_accuracy from leaderboard" --out table.tex
factspan export lucifer.jsonl --out my-dataset
factspan status support-bot.yaml
factspan compare sample evidence smol/vote
factspan compare support-bot --by model --from 2026-12-01
factspan dictionary > dictionary.md
factspan compact
factspan rebuild
factspan forget a1 a2 --dry-run
factspan forget --before 2026-01-01 --experiment support-bot
factspan corpus add handbook/
factspan corpus fetch "Suez Canal" --contact you@example.org
factspan corpus search when did the canal open
factspan corpus list
factspan corpus remove "Suez Canal"
factspan corpus prune
factspan score predictions.jsonl --gold gold.jsonl
factspan submission mushroom --detector tagger --out submission
factspan train labelled.jsonl --out mine.safetensors
factspan build lucifer-a --fever paper_dev --size 1000 --seed 1 --out lucifer.jsonl
factspan build lucifer-m --fever paper_dev --derived 20 --out woven.jsonl
factspan build hallucigen --fever paper_dev --size 110 --out pairs.jsonl
factspan break pairs.jsonl --detector entailment --out harder.jsonl
factspan review export woven.jsonl --out first.csv
factspan review import first.csv second.csv --original woven.jsonl --out reviewed.jsonl
factspan review kappa first.csv second.csv
""".splitlines()

_TO_START = ["factspan run", "factspan report", "factspan check answers.csv", "factspan init --help"]


def examples_of(command: str) -> str:
    lines = _TO_START if command == "factspan" else [it for it in EXAMPLES if f"{it} ".startswith(f"{command} ")]
    return "\n  ".join(["examples:" if len(lines) > 1 else "example:", *lines])
