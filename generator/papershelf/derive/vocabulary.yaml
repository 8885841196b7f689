areas:
  Language models:
    Large language models: {aliases: LLM}
  Generative models:
    Diffusion models:
  Reinforcement learning:
    Reinforcement learning:
  Trustworthy machine learning:
    Federated learning:
    Privacy:
