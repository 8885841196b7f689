# Mends the headlines and tags that papershelf derives for the seed abstracts, where they were weak or wrong.
# They are model-written: a language model read each abstract and wrote them. None is a paper's real title, and
# the site marks each headline as derived. The figures in docs/figures.md are measured without this file.
format: 1
papers:
  - id: "c7da3bc93d45"
    starts: Medical audio data is difficult to collect due to
    headline: "MedMosaic: a benchmark for reasoning about medical audio"
    tags: [Health and medicine, Speech and audio, Evaluation, Benchmark or data set]
  - id: "89807973bb02"
    starts: Proteins encode diverse functions within complex three-dimensional structures, yet
    headline: "ProtDiS: decomposing protein embeddings into biologically grounded dimensions"
    tags: [AI for science, Representation learning, Has code]
  - id: "00d509a574e9"
    starts: LLM-to-KG systems frequently fail on exclusion-rich questions because natural-language
    headline: "EEC: an executable contract for negation in knowledge-graph question answering"
    tags: [LLM reasoning, Large language models]
  - id: "ee2aa16bf136"
    starts: While deep learning is facing an homogenization across modalities
    headline: Time series forecasters do best when they learn dynamics in their last block
  - id: "319404fd7d75"
    starts: Handwritten mathematical expression recognition (HMER) remains challenging in real-world
    headline: Benchmarking and mending how vision-language models read complex handwritten mathematics
    tags: [Vision-language models, Evaluation, Has code, Benchmark or data set]
  - id: "18335434613e"
    starts: Time Series Foundation Models (TSFMs) have achieved strong performance
    tags: [Time series, Transfer learning, Has code]
  - id: "835f13b48ed8"
    starts: Large Vision–Language Models (LVLMs) have demonstrated remarkable capabilities across
    tags: [Efficient inference, Vision-language models]
  - id: "00f401cc6e7a"
    starts: Modern offline Reinforcement Learning (RL) methods find performant actor-critics
    headline: "SMAC: offline actor-critics that can be fine-tuned online with no drop in performance"
  - id: "cbd75ffbb460"
    starts: Classical sample complexity bounds for causal structure learning are
    headline: "The Fisher dimension: how many samples it takes to learn a causal structure"
    tags: [Causal inference, Learning theory, Theory]
  - id: "a866706cb2ac"
    starts: We study a linear mixing model with dependent latent
    headline: "MuDo-CoM: identifying dependent latent components from covariances across domains"
    tags: [Representation learning, Theory]
  - id: "68ced9c34632"
    starts: In standard causal attention, each token's query, key, and
    tags: [Attention mechanisms, Large language models]
  - id: "1bf74948aab5"
    starts: Recent years have seen an explosion of interest in
    headline: Sparse or dense rewards for training cyber defence agents?
    tags: [Reinforcement learning, Security]
  - id: "65a80c849da2"
    starts: Multi-frame infrared small target detection suffers from extreme semantic
    tags: [Computer vision]
  - id: "4ece11c8ecff"
    starts: Federated learning (FL) across multiple HPC facilities faces stochastic
    headline: "FedQueue: federated learning across supercomputers with batch queues"
    tags: [Federated learning, Distributed training, Theory]
  - id: "376c56fcd04c"
    starts: Adapting language models (LMs) to new tasks via post-training
    headline: Why reinforcement learning makes language models forget less than supervised fine-tuning
    tags: [Continual learning, RL for language models, Large language models]
  - id: "e2fa95ea3bbe"
    starts: Distributionally Robust Optimization (DRO) is widely used to improve
    headline: Nested distributionally robust optimization for shifted and contaminated data
    tags: [Distribution shift, Optimization theory, Theory]
  - id: "b00a9651b646"
    starts: DiLoCo is a powerful framework for training large language
    headline: "MuLoCo: Muon as DiLoCo's inner optimizer for distributed language model training"
  - id: "0acbdd332173"
    starts: Social simulation provides a compelling testbed for studying social
    headline: "ALSO: social agents that adapt their strategy online, as an adversarial bandit"
    tags: [LLM agents, Online learning and bandits]
  - id: "9bad7e502b13"
    starts: We propose LOGDIFF (Logical Guidance for the Exact Composition
    tags: [Generative models]
  - id: "f71e87acf500"
    starts: While large language models (LLMs) show promise in scientific
    headline: "MOOSE-Star: tractable training of language models to generate scientific hypotheses"
    tags: [AI for science, LLM reasoning, Large language models]
  - id: "fc10a8b29f52"
    starts: Model-Based Reinforcement Learning yields sample efficiency via latent imagination
    headline: "Mind Dreamer: starting a world model's imagination from generated states, not observed ones"
    tags: [Reinforcement learning]
  - id: "68ecd269191a"
    starts: Softmax attention normalizes scores, and Bayes’ rule normalizes log
    headline: Softmax attention as Bayes' rule for exponential-family observations
  - id: "f904e09b6a2e"
    starts: In this paper, we study a class of non-convex
    headline: Convergence of ADMM under multi-affine quadratic equality constraints
    tags: [Optimization theory, Theory]
  - id: "0ac91063ba06"
    starts: Benchmarks play a central role in reinforcement learning (RL)
    headline: "MEAL: a benchmark for continual multi-agent reinforcement learning"
    tags: [Continual learning, Reinforcement learning, Benchmark or data set]
  - id: "2ddf99390252"
    starts: We investigate which models admit a collapse of the
    headline: Cheaper, unbiased estimates of expected information gain for exponential-family experiments
  - id: "afdff026499e"
    starts: Softmax attention is a central component of transformer architectures
    headline: With long prompts, softmax attention behaves like linear attention
    tags: [Attention mechanisms, Learning theory, Theory]
  - id: "e9bca6deb5be"
    starts: Deep neural networks have recently advanced infrared and visible
    headline: "MobileFusion: real-time infrared and visible image fusion on mobile devices"
    tags: [Computer vision, Efficient inference, Has code]
  - id: "98ad03161e7e"
    starts: Code translation transforms source code from one programming language
    headline: "MatchFixAgent: validating and repairing code translations between any programming languages"
    tags: [LLM agents, Large language models]
  - id: "f34eea93fecd"
    starts: Domain generalized object detection (DGOD) aims to train an
    tags: [Computer vision, Distribution shift, Transfer learning]
  - id: "2e6aded266bb"
    starts: Extensive research has highlighted the severe threats posed by
    headline: How plasticity interventions affect backdoor attacks on deep reinforcement learning
    tags: [Security, Reinforcement learning]
  - id: "7ba98c275dee"
    starts: Conditional time series generation plays a critical role in
    tags: [Time series, Generative models, Evaluation, Benchmark or data set]
  - id: "af0d7d5bdbaa"
    starts: Socially intelligent AI systems must reason across diverse human
    tags: [RL for language models, Multimodal learning, Has code]
  - id: "cce83bb23f4d"
    starts: Vision-Text Compression (VTC) offers a scalable path for long-context
    headline: "CoRe: teaching vision-language models to reason over text compressed into images"
    tags: [Vision-language models, LLM reasoning]
  - id: "e336959fd6a3"
    starts: Data-driven cybersecurity research is fundamentally constrained by the scarcity
    headline: "Threat2Traffic: generating malware traffic from threat intelligence with LLM agents"
  - id: "d8112103372c"
    starts: Inference-time scaling has recently emerged as a powerful paradigm
    tags: [LLM reasoning, Large language models, Theory]
  - id: "5e950aef0016"
    starts: Geometrical interpretations of deep learning models offer insightful perspectives
    headline: "GEAR: transfer learning by matching the curvature of latent spaces"
    tags: [Transfer learning, AI for science]
  - id: "5e18f8f1741f"
    starts: Despite recent breakthroughs, audio foundation models struggle in processing
    tags: [Speech and audio, Generative models]
  - id: "a9d2b10519ae"
    starts: De novo ligand design is a fundamental task that
    headline: "MagicDock: de novo ligand design by gradient inversion and differentiable surface modeling"
    tags: [AI for science, Generative models]
  - id: "0a7115ad6073"
    starts: Molecular representation learning has achieved remarkable progress in molecular
    headline: "MoSIR: invariant molecular representations for out-of-distribution property prediction"
    tags: [AI for science, Distribution shift, Representation learning]
  - id: "93ea0803cb05"
    starts: Maximum inner product search (MIPS) is a crucial subroutine
    headline: Amortized maximum inner product search with convex neural networks
  - id: "e85e2f877e5f"
    starts: For communication-efficient decentralized learning, advanced network (NW) topologies, such
    headline: "BTSP-MSR: assigning nodes to minimize communication delay in decentralized learning"
  - id: "3a4498579f77"
    starts: AI agents have seen widespread adoption in information retrieval
    headline: "SciNet: testing whether retrieval agents understand the relations between scientific papers"
    tags: [Recommendation and search, LLM agents, Has code, Benchmark or data set]
  - id: "3ee4a5106962"
    starts: Interpretable time series deep learning systems are often assessed
    headline: "TSEF: fooling a time series classifier while its explanation stays the same"
    tags: [Interpretability, Security, Time series]
  - id: "e029c2b2ba06"
    starts: We propose CLoVE (Clustering of Loss Vector Embeddings), a
    headline: "CLoVE: clustering federated learning clients by their loss vectors"
  - id: "f4304f6d0f43"
    starts: In many machine learning applications, the most relevant items
    headline: Embedding queries and items by their relevance scores for fast candidate selection
    tags: [Recommendation and search, Representation learning]
  - id: "0528134d09ec"
    starts: Real-world multimodal learning is often hindered by missing modalities
    headline: "LIMSSR: LLM reasoning for multimodal learning when training data lacks modalities"
    tags: [Multimodal learning, LLM reasoning, Has code]
  - id: "3f2118d08a72"
    starts: Fine-Tuning-as-a-Service (FTaaS) facilitates the customization of Multimodal Large Language
    headline: "TCAP: detecting backdoor samples in multimodal language models from their attention"
  - id: "1ec5251e94b3"
    starts: Reinforcement learning (RL) post-training has recently driven major gains
    headline: "RLAD: distilling reasoning models by selective imitation during reinforcement learning"
  - id: "c8c2444d6d9c"
    starts: Current state-of-the-art multi-class unsupervised anomaly detection (MUAD) methods rely
    headline: "RAD: training-free anomaly detection by retrieval"
    tags: [Anomaly detection, Computer vision, Has code]
  - id: "e22742ea49d7"
    starts: While end-to-end self-supervised learning with backpropagation (global BP-SSL) has
    headline: Local learning rules that approximate self-supervised backpropagation
    tags: [Representation learning, Theory]
  - id: "5705b8af22d2"
    starts: Sampling from distributions with bounded supports is a fundamental
    headline: Sampling from bounded supports with reflective Hamiltonian Monte Carlo
    tags: [Bayesian methods, Theory]
  - id: "b384e34604fe"
    starts: Optimization modeling underpins decision-making in logistics, manufacturing, energy, and
    headline: "MIPLIB-NL: an industrial-scale benchmark for turning natural language into optimization models"
    tags: [Large language models, Evaluation, Benchmark or data set]
  - id: "95d2488a0cc6"
    starts: Cross multi-domain log anomaly detection aims to train a
    tags: [Anomaly detection, Generative models]
  - id: "c6a13ee7d093"
    starts: Incomplete multi-view clustering (IMVC) becomes particularly challenging under heavy
    headline: "MAGIC: clustering multi-view data when many views are missing"
    tags: [Clustering, Representation learning]
  - id: "0da83c567007"
    starts: The evolution of Retrieval-Augmented Generation (RAG) has shifted from
    headline: "JADE: jointly training the planner and executors of agentic retrieval-augmented generation"
    tags: [LLM agents, Recommendation and search]
  - id: "b4cc7d1f379e"
    starts: Diagnosing complex diseases is inherently a sequential and iterative
    headline: "CompDiag-Bench and Salus: diagnosing complex diseases as a sequence of test requests"
    tags: [Health and medicine, LLM agents, Benchmark or data set]
  - id: "4353bba155ab"
    starts: In distributed machine learning, efficiently training across multiple agents
    headline: Distributed optimization with local SGD steps and accelerated dual ascent
  - id: "b7fe8f8d0b95"
    starts: Real-world data is frequently noisy and ambiguous. In crowdsourcing
    headline: Partial-label learning by amortized variational inference
  - id: "d906c9f33c11"
    starts: Recent test-time defenses for CLIP claim to preserve zero-shot
    headline: "CLIP-MAD: an adaptive attack that breaks test-time defenses for CLIP"
    tags: [Security, Vision-language models, Has code]
  - id: "6daf8751d887"
    starts: AI for scientific discovery is entering an agentic era
    headline: "TadA-Bench: replaying 31 rounds of wet-lab protein evolution as a benchmark"
    tags: [AI for science, Benchmark or data set]
  - id: "6acf50404505"
    starts: Recent progress in large language models (LLMs) has enabled
    headline: "SACRED-Bench: red-teaming language models with mixtures of speech and other audio"
    tags: [Security, Speech and audio, Large language models, Benchmark or data set]
  - id: "ccaa5f990347"
    starts: "Sequential learning is order-dependent: from Pile-style next-token domain adaptation"
    headline: Choosing the order of training data with Lie brackets of gradient updates
    tags: [Transfer learning, Large language models]
  - id: "cabdee3e8617"
    starts: Cross-modal 2D–3D gait recognition is impeded by inherent domain
    headline: "DiffCrossGait: aligning 2D and 3D gait recognition through shared diffusion noise"
    tags: [Computer vision, Multimodal learning, Generative models]
  - id: "849c788ff631"
    starts: Truth inference is a critical technique for aggregating noisy
    headline: "CPBCC: inferring true labels from noisy annotators with class-specific prototypes"
  - id: "3c60751e9b81"
    starts: Multi-agent collaborative perception improves perception range and robustness in
    headline: "X-MoGe: collaborative perception between vehicles with different sensors and models"
    tags: [Computer vision, Multimodal learning]
  - id: "4e14d96f51c4"
    starts: In this paper, we address the standard K-armed multi-armed
    headline: "SOAR: multi-armed bandits with several data sources of unknown noise"
  - id: "44e10fc98db8"
    starts: Time series forecasting plays a crucial role in a
    headline: "KUMA: time series forecasting with Koopman dynamics and U-shaped multilevel attention"
  - id: "a083922cf57a"
    starts: Inference-time LLM alignment methods, particularly activation steering, offer an
    headline: Steering language model activations in closed loop with a linear quadratic regulator
  - id: "31cb82c61367"
    starts: "Generating step-by-step \"how-to\" procedures is a key LLM capability:"
    headline: "How2Everything: mining the web to evaluate and improve step-by-step how-to generation"
    tags: [Evaluation, LLM reasoning, Large language models, Has code, Benchmark or data set]
  - id: "f5452a12f478"
    starts: Understanding when learning is statistically possible yet computationally hard
    headline: A noise sensitivity exponent governs statistical-to-computational gaps in index models
    tags: [Learning theory, Theory]
  - id: "4e38dbb5ffe2"
    starts: Learning the compositional nature of the physical world requires
    headline: "DCFM: flow matching that composes factors held in separate data silos"
    tags: [Generative models, Federated learning]
  - id: "310bf427c837"
    starts: Partial participation is essential for communication-efficient federated learning at
    headline: "DeMoA: Byzantine-robust federated learning under partial participation"
    tags: [Federated learning, Distributed training, Theory]
  - id: "6d1133fc5f50"
    starts: Multitask learning and related frameworks have achieved tremendous success
    headline: More data per task does not overcome the hardness of multitask learning
    tags: [Learning theory, Transfer learning, Theory]
