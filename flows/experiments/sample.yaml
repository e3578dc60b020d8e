# A small run through every stage. Its claims and pages are model-written, so its scores measure nothing.
data:
  fever: sample/claims.jsonl
  size: 16
  combinations: all
corpus:
  name: sample
  add: [sample/pages.jsonl]
models:
  - name: smol
    id: HuggingFaceTB/SmolLM2-135M-Instruct
    revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
prompts: [fact, v1, v3]
detectors: [evidence]
votes:
  - over: prompts
