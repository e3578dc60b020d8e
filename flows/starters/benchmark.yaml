# Compares models, prompts and detectors on sentences that each fuse a true claim and a false one.
data:
  fever: {{ data }}  # a file of FEVER's claims, or a published split such as paper_dev
  size: {{ 8 if is_example else 100 }}
{% if is_example %}
corpus: {name: example, add: [example/pages.jsonl]}  # the evidence
{% else %}
corpus: {name: default}  # the evidence: fill it with `factspan corpus add`
{% endif %}
models:  # add one, and only its cells are computed
  - HuggingFaceTB/SmolLM2-135M-Instruct
  # - {id: Qwen/Qwen2.5-7B-Instruct, engine: vllm}
  # - {id: my-model, engine: openai, base_url: "http://127.0.0.1:8000/v1"}
prompts:  # each model runs each, and they vote
  - fact
  - v1
  # - {name: mine, file: mine.txt, task: mark}
detectors: [evidence]  # yours is file.py:Class
