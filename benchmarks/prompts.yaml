# The four prompts with two small models, on the first 100 sentences of lucifer-a.yaml.
data:
  fever: ../../shared/data/fever/paper_dev.jsonl
  size: 100
  pages: held_out
models:
  - name: smol-135m
    id: HuggingFaceTB/SmolLM2-135M-Instruct
    revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  - name: smol-360m
    id: HuggingFaceTB/SmolLM2-360M-Instruct
    revision: a10cc1512eabd3dde888204e902eca88bddb4951
prompts: [fact, v1, v2, v3]
detectors: []
votes:
  - over: prompts
  - {over: prompts, name: f+v2+v3, members: [fact, v2, v3], rule: all}
  - over: models
gates:
  # Every cell is scored, however few of its replies can be read.
  min_parse_rate: 0
