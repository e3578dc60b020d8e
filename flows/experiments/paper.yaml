# The Lucifer paper's grid: five models, four prompts, and its votes. It needs `factspan vllm install`, and a GPU.
data:
  fever: paper_dev
  size: 1000
models:
  - {name: osiris, id: judgmentlabs/Qwen2.5-Osiris-7B-Instruct, engine: vllm}
  # DeepSeek advises these sampling settings, since its R1 models loop when they are greedy.
  - name: r1-qwen
    id: deepseek-ai/DeepSeek-R1-Distill-Qwen-7B
    <<: &r1 {engine: vllm, thinks: true, temperature: 0.6, top_p: 0.95, thinking_tokens: 8192}
  - name: r1-llama
    id: deepseek-ai/DeepSeek-R1-Distill-Llama-8B
    <<: *r1
  - {name: ministral, id: mistralai/Ministral-8B-Instruct-2410, engine: vllm}
  - {name: mistral, id: mistralai/Mistral-7B-Instruct-v0.3, engine: vllm}
prompts: [fact, v1, v2, v3]
detectors: []
votes:
  - {over: models}
  - {over: prompts, name: f+v2+v3, members: [fact, v2, v3]}
  - {over: both, name: f+v2+v3, members: [fact, v2, v3]}
protocol: paper
