# The built-in vocabulary: machine learning. docs/topics.md explains the format.
# The descriptions are model-written. Search leads a question in everyday words to a topic by them.
# A topic's name and aliases are strong cues unless they are listed at another strength.
# Case, accents, hyphens, plurals and British spellings make no difference; `*` ends a prefix.

# What shows that a paper is about machine learning. Other papers get none of the topics below.
field:
  strong: machine learning, deep learning, neural net*, deep network, language model, LLM, MLLM, VLM,
    reinforcement learning, supervised learning, self-supervised, semi-supervised, unsupervised learning,
    learning algorithm, learning theory, online learning, federated learning, representation learning,
    continual learning, transfer learning, meta-learning, few-shot, zero-shot, generative model*,
    diffusion model, flow matching, foundation model, autoencoder, pretrain*, pre-train*, GNN, ImageNet,
    CIFAR, gradient descent, SGD, bandit, regret bound, sample complexity, computer vision,
    natural language processing, NLP, artificial intelligence, differential privacy, differentially private,
    Bayesian optimization, variational inference, training data, generalization bound, learnability,
    Markov decision, neural operator, backpropagation, object detection, semantic segmentation,
    mixture of experts, self-attention, LoRA, chain-of-thought, in-context learning, contrastive learning,
    adversarial example, knowledge distillation, GAN, LSTM, BERT, machine translation, policy gradient,
    text-to-image, vision-language, domain adaptation, imitation learning
  medium: algorithm*, transformer, AI, ML, RL, benchmark*, state-of-the-art, fine-tun*, embedding, encoder,
    classifier, learner, learnable, learned, learn, regret, convex, nonconvex, optimizer, token, adversarial,
    generative, estimator, minimax, we prove, lower bound, upper bound, real-world dataset, synthetic data*,
    extensive experiments, polynomial time, Gaussian process, optimal transport, Wasserstein, robot*,
    convergence rate, causal discovery, conformal prediction, point cloud, convolution*, softmax, Nash,
    numerical experiments, theoretical guarantee, code is available, high-dimensional, unsupervised,
    our method, existing methods, 3D scene, rendering, latent space, loss function
  weak: learning, optimization, we propose, we introduce, framework, dataset, outperform*, baseline, training,
    neural, inference, generalization, latent, guarantee, bound, stochastic, agent, gradient, scalable,
    computational*, empirical*, theoretical*, task, graph, kernel, Bayesian, oracle, provabl*, optimal,
    approximation, architecture, representation, problem, complexity, convergence, experiments, prediction

areas:
  Language models:
    Large language models:
      description: The large text-predicting programs behind chatbots and writing assistants, such as ChatGPT,
        Claude and Llama.
      broad: true
      aliases: LLM, language model
      medium: large language model, LLM, language model, large reasoning model, LRM, LLM reasoning, LLM
        inference, RLVR, KV cache, speculative decoding, dLLM, Qwen*
      weak: token, reasoning, Llama, decoding, post-training, chain-of-thought, perplexity, GRPO, SFT, LM, GPT,
        long-context, reasoning model
    LLM reasoning:
      description: Getting chatbots to think step by step, and to solve maths problems, arithmetic, logic
        puzzles and other hard questions.
      weight: 0.7
      aliases: chain-of-thought, CoT, reasoning
      strong: reasoning model, LRM, mathematical reasoning, math reasoning, reasoning trace, overthinking,
        latent reasoning, reasoning chain, reasoning path, reasoning step, reasoning trajectory
      medium: reasoning capability, reasoning ability, reasoning task, reasoning benchmark, reasoning process,
        multi-step reasoning, logical reasoning, complex reasoning, visual reasoning, multimodal reasoning
      weak: reasoning, thinking, AIME*, GSM8K, thought
    RL for language models:
      description: Improving a chatbot by rewarding its good answers and letting it practise.
      weight: 0.7
      aliases: RLVR, GRPO
      strong: verifiable reward, group relative policy, RL post-training, agentic RL, process reward,
        agentic reinforcement, reinforcement fine-tuning
      medium: reinforcement learning, RL, policy optimization, entropy collapse, outcome reward
      weak: rollout, reward, on-policy, PPO, advantage estimation, credit assignment, policy gradient
      needs: Large language models
    LLM agents:
      description: "AI assistants that carry out tasks on their own: using tools and apps, browsing websites,
        operating a computer or working as a team."
      weight: 0.7
      aliases: AI agent, language agent, LLM-based agent
      strong: agentic, GUI agent, web agent, coding agent, computer use, tool use, tool calling, tool call,
        language model agent, agent memory, deep research, search agent, function calling, LLM-based
        multi-agent, multi-agent LLM, multi-agent debate, tool-augmented, tool-integrated, research agent,
        social agent, multi-agent framework
      medium: autonomous agent, external tool, agent framework, MAS, tool invocation, social simulation
      weak: agent, tool, workflow, multi-turn
    Efficient inference:
      description: Making chatbots and other trained models respond faster, with less delay, and cheaper to
        run and serve.
      weight: 1.3
      aliases: KV cache, speculative decoding, LLM inference, inference acceleration
      strong: LLM serving, token pruning, token compression, token reduction, token merging, key-value cache,
        early exit, draft model, training-free acceleration, feature caching, parallel decoding, prefill*
      medium: inference latency, inference efficiency, inference speed, inference cost, accelerate inference,
        decoding speed, KV, LLM routing, model routing, disaggregat*
      weak: speedup, latency, throughput, acceleration, cache, caching, serving
    Long context and memory:
      description: Helping chatbots read very long documents, such as whole books, and remember earlier
        conversations.
      aliases: long context
      strong: context compression, length generalization, length extrapolation, long-term memory, agent memory,
        memory system
      medium: context window, context length, long sequence, long document, external memory, memory management,
        episodic memory, memory-augmented, memory bank, needle
    Retrieval-augmented generation:
      description: Letting a chatbot search documents, databases or the internet for facts before it answers,
        and cite its sources.
      aliases: RAG
      strong: retrieval-augmented, GraphRAG
      medium: retriever, retrieved document, retrieved evidence, external knowledge, multi-hop question
      weak: retrieval, retrieved
    Test-time scaling:
      description: Getting better answers by letting a model think for longer or try several times.
      aliases: inference-time scaling, test-time compute
      strong: best-of-N, inference-time compute, self-consistency, inference-time alignment
      medium: majority voting, verifier, test-time search, pass k
    In-context learning:
      description: How a model picks up a new task from a few examples in its prompt, with no retraining.
      aliases: ICL
      medium: in-context, few-shot prompting, induction head
    Prompting:
      description: Wording the instructions that a model is given so that it does better.
      aliases: prompt engineering, prompt optimization, prompt tuning, prompt learning
      medium: prompting, soft prompt, system prompt, prompt design, visual prompt
    Fine-tuning:
      description: Adapting, customising or specialising a ready-made model for a new job, cheaply and with
        little data.
      weight: 0.7
      aliases: parameter-efficient fine-tuning, PEFT, LoRA, low-rank adaptation
      strong: instruction tuning
      medium: fine-tuning, finetuning, SFT, parameter-efficient, adapter
    Pre-training and scaling laws:
      description: Training big models from scratch, and predicting what more data, size and computing power
        will bring.
      weight: 0.7
      aliases: scaling law
      strong: LLM pretraining, LLM pre-training, language model pretraining, language model pre-training,
        compute-optimal, data mixture, hyperparameter transfer, continued pretraining, continual pre-training
      medium: pretraining, pre-training, scaling behavior, Chinchilla
    Diffusion language models:
      description: Models that write a whole text at once and refine it, instead of one word after another.
      aliases: discrete diffusion, dLLM
      strong: diffusion large language model, diffusion LLM, masked diffusion, DLM, discrete flow,
        diffusion-based language model, diffusion-based large language model
      medium: unmasking, LLaDA, MDM
    Hallucination:
      description: When chatbots make things up, invent facts or give false answers with confidence, and how
        to notice it and keep them truthful.
      strong: hallucinat*, factuality
      medium: factual accuracy, factual error, fact-checking, truthfulness, misinformation
    Code generation:
      description: "AI for programmers: writing, understanding and testing software, and finding and fixing
        bugs in code."
      aliases: program synthesis, software engineering
      strong: coding agent, SWE, code LLM, code completion, code translation, program repair,
        text-to-SQL, kernel generation,
        competitive programming, code model, code reasoning, generated code
      medium: unit test, codebase, repository-level, programming language, coding task, HumanEval, test case
      weak: coding, program, software, bug, compiler
    Theorem proving:
      description: Finding and checking mathematical proofs of theorems automatically.
      aliases: automated reasoning
      strong: theorem prover, autoformaliz*, formal proof, formal mathematics, Lean 4, Lean4, proof assistant,
        proof search
      medium: Lean, prover, olympiad, Mathlib
    Natural language processing:
      description: "Working with human language: translating between languages, summarising articles, and
        classifying and understanding text."
      aliases: NLP, machine translation
      strong: multilingual, cross-lingual, low-resource language, text classification, named entity,
        sentiment analysis, information extraction, dialog system, dialogue system, word embedding,
        relation extraction, dependency parsing, semantic parsing, reading comprehension
      medium: dialogue, dialog, linguistic, summarization, conversational, question answering, tokenizer,
        text generation, syntactic, text embedding, NLP, natural language processing
      weak: conversation, sentence, English, translation, discourse

  Vision and multimodal:
    Computer vision:
      description: "Seeing with a camera: recognising and understanding what is in images, pictures and
        photos."
      weight: 1.3
      broad: true
      medium: segmentation, object detection, image restoration, super-resolution, image editing, video, point
        cloud, Gaussian splatting, re-identification, image fusion, camera, scene, 3D, computer vision, visual
        grounding, pose estimation, depth estimation, image classification, object tracking, infrared, visual
        recognition, human motion, RGB, open-vocabulary, remote sensing, image quality
      weak: image, visual, object, pixel, spatial, motion, texture, appearance, frame, CLIP, ViT, rendering,
        facial, perception, photorealistic, MLLM, occlusion, COCO, artifact
    Vision-language models:
      description: Chatbots that look at images, photos and charts and talk about them, describing them or
        answering questions.
      weight: 0.7
      aliases: VLM, MLLM, LVLM, multimodal large language model, multimodal LLM
      strong: large multimodal model, multi-modal large language model, visual question answering,
        multimodal language model, visual-language model, video large language model, video LLM,
        unified multimodal model
      medium: vision-language, CLIP, visual token, VQA, image-text, LMM, LLaVA, visual reasoning, captioning,
        multimodal reasoning
      except: vision-language-action
    Multimodal learning:
      description: Learning from several kinds of input together, such as text, pictures and sound.
      strong: multi-modal learning, missing modality, multimodal fusion, multimodal representation,
        modality gap, multimodal data, modality imbalance, audio-visual
      medium: cross-modal, modality, unimodal
      weak: multimodal, multi-modal
    Video understanding:
      description: Watching videos, films and camera footage, and following the actions and events in them.
      weight: 1.3
      strong: action recognition, video question answering, temporal grounding, video reasoning, video LLM,
        video large language model, object tracking, streaming video, video retrieval, video anomaly,
        video segmentation, visual tracking
      medium: long video, egocentric, optical flow, long-form video
      weak: video, frame
      unless: Video generation
    3D vision:
      description: Recovering and creating 3D shapes, objects, rooms and scenes from photos and scans.
      weight: 0.7
      aliases: point cloud, Gaussian splatting, 3D reconstruction, novel view synthesis
      strong: 3DGS, 3D world, 3D environment, NeRF, radiance field, depth estimation, 3D scene, 3D generation, 3D shape, 3D object,
        3D asset, pose estimation, camera pose, mesh generation, scene reconstruction
      medium: 3D, 4D, LiDAR, monocular, CAD, stereo
      weak: mesh, rendering, camera, scene
      unless: Chemistry and materials, Proteins and genomics
    Detection and segmentation:
      description: Finding, outlining, counting and tracking the objects and people in an image or photo.
      aliases: object detection, semantic segmentation, image segmentation
      strong: target detection, instance segmentation, segment anything, object detector, panoptic, DETR
      medium: segmentation, bounding box, visual grounding
    Image restoration:
      description: Repairing, sharpening and enlarging blurry, noisy, damaged or low-resolution images and
        photos.
      aliases: super-resolution, inverse problem
      strong: image enhancement, image fusion, deblurring, dehazing, image denoising, low-light, image compression,
        compressed sensing, deraining
      medium: restoration, inpainting, image reconstruction, inverse problem
    Speech and audio:
      description: Recognising and producing speech, voices, music, songs and other sound, and turning spoken
        words into text.
      weight: 1.3
      aliases: speech, audio, speech recognition, text-to-speech
      strong: ASR, music, spoken
      medium: acoustic, speaker, voice, waveform, audio, musical
      except: hate speech, part-of-speech

  Generative models:
    Generative models:
      description: Models that create new content which resembles their training data.
      broad: true
      aliases: generative modeling
      medium: generative model, diffusion model, image generation, video generation, diffusion transformer,
        text-to-image, generation quality, normalizing flow, GAN, VAE, sample quality, variational autoencoder,
        FID, classifier-free guidance, rectified flow, visual generation, generative adversarial, consistency
        model, discrete diffusion, masked diffusion, image synthesis
      weak: diffusion, few-step, flow model, guidance, DiT, sampling step, flow-based, one-step, flow matching
    Diffusion models:
      description: Models that create pictures and other content by removing noise step by step.
      strong: diffusion transformer, denoising diffusion, latent diffusion, score-based generative,
        classifier-free guidance, stable diffusion, video diffusion, diffusion sampling, DDPM,
        diffusion probabilistic, diffusion prior, diffusion policy
      medium: diffusion, score matching, DiT, denoising step, consistency model, denoiser, diffusion-based
      weak: denoising, score function
      except: reaction-diffusion, graph diffusion, heat diffusion, advection-diffusion, information diffusion
      unless: Diffusion language models
    Flow matching:
      description: Creating data by learning a smooth path from random noise to real examples.
      weight: 0.7
      aliases: rectified flow, normalizing flow
      strong: MeanFlow, mean flow, flow map, stochastic interpolant, flow-based generative
      medium: flow model, velocity field, flow-based, flow policy
    Image generation:
      description: Drawing, painting and editing images, pictures, photos and art, often from a written
        description.
      aliases: text-to-image, image editing, image synthesis
      strong: T2I, visual generation, style transfer, visual autoregressive, image generator, image tokenizer
      medium: FID, generated image, image-to-image, generative adversarial, GAN
    Video generation:
      description: Making and editing videos, films, movies, clips and animations, often from a written
        description.
      aliases: text-to-video
      strong: video diffusion, video editing, image-to-video, video synthesis, motion generation, T2V,
        video generative, video generator, motion synthesis
      medium: generated video, animation, avatar
    Autoencoders:
      description: Networks that squeeze data into a compact code and rebuild it from there.
      aliases: variational autoencoder, VAE
      strong: vector quantization, auto-encoder, posterior collapse
      medium: autoencoder, codebook, VQ
      except: sparse autoencoder, masked autoencoder

  Deep learning:
    Attention mechanisms:
      description: How a network decides which parts of its input to focus on, and how to do so cheaply.
      weight: 1.7
      aliases: linear attention, sparse attention
      strong: softmax attention, attention sink, positional encoding, position embedding, positional embedding,
        RoPE, FlashAttention, attention computation, position encoding
      medium: attention mechanism, attention layer, attention score, query-key, attention matrix, attention
        weight, attention pattern, full attention, QK, multi-head attention, attention module
      weak: attention, softmax, quadratic, self-attention, attention head
      claims: attention mechanism
    Transformers:
      description: "The kind of neural network behind most modern AI: its design, abilities and limits."
      weight: 0.7
      strong: transformer architecture, looped transformer, vision transformer
      medium: transformer, ViT
      except: diffusion transformer
    Sequence models:
      description: Networks that read ordered data one step at a time and keep a running memory.
      aliases: state space model, recurrent neural network, RNN, SSM, sequence modeling
      strong: Mamba, linear recurren*, recurrent network, recurrent model, neural ODE, reservoir computing,
        temporal point process
      medium: LSTM, sequence model, recurrence, event sequence
      weak: recurrent
    Mixture of experts:
      description: Large models made of many specialists, of which only a few work on each input.
      weight: 0.7
      aliases: MoE
      medium: expert routing, expert specialization, load balancing
      weak: router
    Graph neural networks:
      description: Learning from linked data, such as social networks of friends, molecules and road maps.
      aliases: GNN, graph learning
      strong: graph transformer, graph convolution*, graph representation learning, graph foundation model, node
        classification, link prediction, heterophil*, oversmoothing, over-squashing, oversquashing, graph
        classification, Weisfeiler, graph contrastive, hypergraph neural, graph generation, graph anomaly,
        attributed graph, graph-structured data
      medium: message passing, graph data, homophily, hypergraph, temporal graph, dynamic graph, graph-level,
        node feature, over-smoothing
      weak: graph, subgraph, graph model
    Geometric deep learning:
      description: Networks that respect symmetry, rotation and curved spaces.
      weight: 0.7
      aliases: equivariance
      strong: equivarian*, hyperbolic space, Lie group, topological data analysis, persistent homology
      medium: symmetry, hyperbolic, Riemannian, geodesic, non-Euclidean
      weak: manifold
    Foundation models:
      description: General-purpose models that are trained once and reused for many tasks.
      strong: vision foundation model, tabular foundation model, time series foundation model
      medium: foundation model, foundational model
      weak: pretrained, pre-trained, pretraining, pre-training, zero-shot, downstream, CLIP, backbone
      claims: foundation model
    Model compression:
      description: Shrinking and pruning big models, so that they need less memory and run on phones, laptops
        and other small devices.
      aliases: pruning, network pruning
      strong: quantization, LLM compression, structured pruning, low-rank compression, lottery ticket,
        sparse training, weight pruning, structured sparsity
      medium: pruning, quantization, low-bit, sparsification, PTQ
      weak: compression, sparsity, prune, pruned
      except: vector quantization, token pruning, data pruning, dataset pruning
      unless: Quantization
    Quantization:
      description: Storing a model's numbers with fewer bits, to make it smaller and faster.
      weight: 0.7
      strong: PTQ, low-bit, low-precision, mixed-precision, NVFP4, MXFP4, FP4, FP8, bit-width
      medium: quantized, quantizer, 4-bit, 2-bit, INT4, INT8, binariz*, ternary
      except: vector quantization, residual quantization, scalar quantization
    Knowledge distillation:
      description: Teaching a small student model to imitate a large teacher.
      strong: self-distillation, on-policy distillation, teacher model, student model
      medium: distillation, teacher-student
      weak: teacher, student, distill*
      except: dataset distillation
    Training methods:
      description: Ways to make the training of neural networks faster, cheaper and more stable.
      weight: 0.7
      aliases: optimizer, deep learning optimization
      strong: Muon, AdamW, Adam, Shampoo, sharpness-aware, learning rate schedule, backpropagation-free,
        weight decay, layer normalization, batch normalization, residual connection, activation function
      medium: optimizer, learning rate, backpropagation, training stability, preconditioner, batch size,
        normalization layer, memory-efficient training, neural network training, training instability
      weak: initialization, momentum, normalization, warmup
    Self-supervised learning:
      description: Learning from raw data that nobody has labelled.
      weight: 1.7
      aliases: contrastive learning
      strong: JEPA, masked autoencoder, masked image modeling, InfoNCE, joint-embedding, pretext task, SimCLR,
        self-supervised representation
      medium: self-supervised, SSL, contrastive learning, contrastive loss, linear probing, masked modeling
      weak: augmentation, DINO*
      claims: self-supervised
    Representation learning:
      description: Turning raw data into compact features that capture what matters.
      broad: true
      strong: disentangled representation, representational similarity, representation geometry, platonic
        representation, metric learning, dimensionality reduction, neural collapse, object-centric, manifold
        learning, implicit neural representation, representational alignment, multimodal representation
      medium: disentanglement, learned representation, embedding space, representation space, hashing,
        representation alignment, representation quality, neural representation, embedding model
      weak: representation, contrastive, representational, disentangl*

  Learning settings:
    Transfer learning:
      description: Reusing what was learned on one task or data set for another.
      weight: 1.3
      broad: true
      strong: continual learning, model merging, multi-task learning, multitask learning, meta-learning, domain
        adaptation, incremental learning, class-incremental, few-shot learning, task vector
      medium: knowledge transfer, domain generalization, test-time adaptation, negative transfer, target domain,
        source domain, lifelong learning
      weak: multi-task, transferability, few-shot, cross-domain, catastrophic forgetting
    Continual learning:
      description: Learning new skills and tasks over a lifetime without forgetting the old ones.
      aliases: lifelong learning, incremental learning
      strong: class-incremental, catastrophic forgetting, loss of plasticity, plasticity loss
      medium: continual, forgetting, rehearsal, stability-plasticity
    Multi-task and meta-learning:
      description: Learning many tasks together, and learning how to learn from few examples.
      aliases: multi-task learning, multitask learning, meta-learning, few-shot learning
      strong: MAML, meta-learn*, few-shot classification, meta-reinforcement, meta-RL, learning to learn
      medium: task interference, gradient conflict, hypernetwork, meta-training, MTL
      weak: multi-task, few-shot
    Model merging:
      description: Combining several trained models into one.
      strong: task vector, task arithmetic, merged model, model soup, mode connectivity
      medium: merging, model fusion
      except: token merging
    Distribution shift:
      description: Keeping a model reliable when conditions change, and real-world data is unfamiliar or
        unlike what it was trained on.
      aliases: domain adaptation, domain generalization, test-time adaptation, OOD generalization
      strong: covariate shift, label shift, out-of-distribution generalization, concept drift,
        spurious correlation, distributionally robust, shortcut learning
      medium: distribution shift, domain shift, distributional shift, target domain, unseen domain, TTA,
        test-time training
      weak: out-of-distribution, OOD
    Federated learning:
      description: Training one model together across many phones, hospitals or companies, without sharing
        their data.
      weight: 0.7
      strong: federated
      medium: FL, client, non-IID, FedAvg, split learning
    Semi-supervised learning:
      description: Learning when labels are few, vague or wrong.
      weight: 1.3
      aliases: weak supervision, weakly supervised learning, unsupervised learning
      strong: semi-supervised, weakly supervised, category discovery, positive-unlabeled, partial label, label
        proportion, multiple instance learning
      medium: unlabeled data, unlabeled, self-training, unsupervised learning
      weak: unsupervised, labeled data, pseudo-label*
    Supervised learning:
      description: Learning to classify or predict from labelled examples.
      aliases: noisy label, label noise
      strong: class imbalance, multi-label, long-tailed recognition, long-tailed learning, label distribution
        learning, decision tree, random forest, gradient boosting, surrogate loss, imbalanced classification,
        learning to defer, ordinal regression, support vector machine, ensemble learning
      medium: supervised learning, long-tailed, imbalanced, binary classification, multiclass, minority class,
        partial-label, crowdsourc*
      weak: classification
      except: self-supervised learning, semi-supervised learning, weakly supervised learning
    Clustering:
      description: Sorting similar items into groups or clusters automatically, with no labels to go by.
      weight: 1.7
      strong: k-means, multi-view clustering, spectral clustering, community detection, k-median,
        clustering algorithm, clustering performance, correlation clustering, deep clustering, graph clustering
      medium: clustering
      weak: cluster
    Active learning:
      description: Choosing which examples are worth labelling, or which experiments to run next.
      aliases: experimental design
      medium: experimental design, label complexity, annotation budget, labeling budget, query strategy
    Anomaly detection:
      description: "Spotting unusual, strange or suspicious events: outliers, fraud, defects and faults."
      aliases: out-of-distribution detection, OOD detection, outlier detection
      strong: novelty detection, open-set recognition, change point detection, changepoint, fraud detection
      medium: anomaly, anomalous, open-set
    Tabular data:
      description: Learning from the rows and columns of spreadsheets and database tables.
      strong: tabular, TabPFN, prior-fitted, prior-data fitted, relational database
      medium: missing value, imputation
      except: tabular MDP, tabular setting, tabular Markov, tabular case, tabular RL, tabular reinforcement
      unless: Reinforcement learning
    Identifiability:
      description: When the true hidden factors behind data can be recovered from it.
      aliases: independent component analysis, causal representation learning
      strong: nonlinear ICA, blind source separation
      medium: identifiab*, identifiability, ICA, latent source, latent variable model, latent factor
    Kernel methods:
      description: Learning by comparing examples through a measure of similarity.
      strong: reproducing kernel, RKHS, kernel ridge, kernel regression, maximum mean discrepancy, kernel mean,
        random Fourier feature, kernel machine, Nyström
      medium: random feature, MMD, kernel function, kernel matrix, kernel-based
    Neuro-symbolic methods:
      description: Joining neural networks with logic, rules and formulas.
      aliases: neuro-symbolic, neurosymbolic, knowledge graph
      strong: symbolic regression, logic programming, first-order logic, probabilistic circuit, KGQA
      medium: knowledge graph, symbolic, temporal logic, logical rule, automata, KG

  Reinforcement learning:
    Reinforcement learning:
      description: Learning what to do by trial and error, from rewards and penalties.
      weight: 0.7
      broad: true
      aliases: RL
      strong: MDP, Markov decision, hierarchical RL, hierarchical reinforcement, actor-critic, Q-learning
      medium: reinforcement learning, RL, policy gradient, DRL, value function, Bellman, continuous control,
        optimal policy, policy learning, POMDP
      weak: policy, reward, exploration, off-policy, critic
      unless: RL for language models
    Deep reinforcement learning:
      description: Neural networks that learn to play video games and board games, and to control machines, by
        trial and error.
      aliases: deep RL, DRL
      strong: Atari, continuous control, actor-critic, MuJoCo, model-based reinforcement, model-based RL, DQN,
        DeepMind control, visual reinforcement, unsupervised reinforcement, safe reinforcement, skill discovery
      medium: off-policy, PPO, locomotion, critic, policy gradient, intrinsic reward, replay buffer, RL agent,
        model-free, temporal difference, SAC, Q-learning, online reinforcement, online RL
      weak: reinforcement learning, RL, sample efficiency, value function, sparse reward
      needs: Reinforcement learning
      unless: RL for language models, Offline RL, Multi-agent learning, RL theory
    Online RL and exploration:
      description: How a learner balances trying new things against using what already works.
      aliases: online reinforcement learning, online RL
      strong: intrinsic reward, intrinsic motivation, exploration bonus, efficient exploration, maximum entropy RL
      medium: exploration, optimism, curiosity, online interaction, online fine-tuning, sparse reward
      weak: online, on-policy, off-policy, sample efficiency
      needs: Reinforcement learning
      unless: RL for language models
    Offline RL:
      description: Learning to make decisions from recorded experience, without trying anything new.
      weight: 1.7
      aliases: offline reinforcement learning, batch reinforcement learning
      strong: D4RL, OGBench, offline-to-online, offline goal-conditioned, off-policy evaluation, offline policy,
        decision transformer, offline multi-agent, offline safe, offline meta
      medium: offline data*, behavior policy, out-of-distribution action, goal-conditioned
      weak: offline, pessimis*
      claims: offline RL
      needs: Reinforcement learning
    Multi-agent learning:
      description: Teams of agents or players that cooperate, coordinate, compete or communicate with each
        other.
      weight: 1.3
      aliases: multi-agent reinforcement learning, MARL, multi-agent system, multi-agent RL
      strong: Markov game, mean-field game, centralized training, ad hoc teamwork, zero-shot coordination,
        multi-agent coordination, multi-agent RL
      medium: multi-agent, multiagent, multi-agent system, cooperative, cooperation, inter-agent, teammate
      weak: self-play, opponent
    Planning and world models:
      description: Imagining what will happen next, in order to plan ahead.
      aliases: world model, planning
      strong: world modeling, model predictive control, motion planning, classical planning, planning algorithm,
        path finding
      medium: planning, MCTS, Monte Carlo tree search, tree search, model-based reinforcement, dynamics model
      weak: plan, subgoal, planner
      claims: planning
    Imitation learning:
      description: Learning a skill by watching and copying the demonstrations of a person or an expert.
      aliases: inverse reinforcement learning, behavior cloning
      strong: behavioral cloning, inverse RL, learning from demonstration
      medium: expert demonstration, imitation, human demonstration
    RL theory:
      description: Mathematical guarantees for learning by trial and error.
      aliases: reinforcement learning theory
      medium: MDP, Markov decision, function approximation, sample complexity, average-reward, policy
        evaluation, temporal difference, regret, optimal control, Q-learning, TD learning
      weak: episodic, discounted, finite-sample, finite-time, tabular, convergence, Markovian, actor-critic
      needs: Reinforcement learning, Theory

  Optimization:
    Non-convex optimization:
      description: Finding good solutions when there are many local dips to get stuck in.
      strong: nonconvex, non-convex, sharpness-aware, edge of stability, saddle point, weakly convex
      medium: stationary point, bilevel, loss landscape, local minima, sharpness, Łojasiewicz, single-loop
      needs: Optimization theory
    Stochastic optimization:
      description: Improving a solution step by step from noisy or randomly sampled information.
      strong: stochastic approximation, gradient noise, heavy-tailed noise, stochastic convex
      medium: SGD, stochastic gradient, variance reduction, bounded variance, AdaGrad, mini-batch, stochastic
        gradient method, finite-sum
      weak: stochastic, high-probability, clipping
      needs: Optimization theory
    Optimization theory:
      description: Proofs of how fast and how surely methods reach the best solution.
      weight: 0.7
      broad: true
      strong: convex optimization, non-convex optimization, nonconvex optimization, stochastic optimization,
        strongly convex, bilevel optimization, variational inequality, Frank-Wolfe, minimax optimization,
        first-order method, oracle complexity, iteration complexity, mirror descent, proximal gradient,
        Riemannian optimization, stochastic approximation, Polyak, Nesterov, quasi-Newton
      medium: nonconvex, non-convex, convergence rate, convergence guarantee, convergence analysis, SGD,
        stationary point, stochastic gradient, nonsmooth, non-smooth, step size, stepsize, gradient method,
        last-iterate, gradient noise, ADMM, bilevel, constrained optimization, primal-dual
      weak: convex, convergence, gradient descent, momentum, smoothness, Hessian, Adam, optimization problem,
        optimizer
      except: online convex optimization
    Distributed training:
      description: Spreading the training of a model over many machines or graphics cards at once.
      weight: 1.3
      aliases: distributed optimization, distributed learning, decentralized learning
      strong: decentralized optimization, pipeline parallel*, tensor parallel*, data parallel*, local SGD,
        gradient compression, decentralized training, expert parallel*, error feedback, gossip, DiLoCo,
        communication compression, asynchronous SGD, decentralized stochastic
      medium: communication-efficient, communication cost, communication overhead, worker, communication
        complexity, Byzantine, straggler, staleness, communication round
      weak: distributed, asynchronous, parallelism
    Combinatorial optimization:
      description: Finding the best or shortest route, delivery schedule, timetable or packing among a huge
        number of choices.
      aliases: discrete optimization
      strong: mixed-integer, integer programming, integer linear, MILP, vehicle routing, traveling salesman,
        TSP, branch-and-bound, submodular, satisfiability, routing problem, heuristic design, job shop, SAT
        solver
      medium: NP-hard, linear programming, local search, optimality gap, scheduling problem, SAT
      weak: combinatorial, heuristic
    Black-box optimization:
      description: Finding the best settings with few costly trials, when only their results can be seen.
      weight: 1.3
      aliases: zeroth-order optimization
      strong: Bayesian optimization, hyperparameter optimization, zeroth-order,
        zero-order, derivative-free, evolution strategy, evolutionary algorithm,
        black-box function, AutoML, quality-diversity
      medium: architecture search, acquisition function, gradient-free, function evaluation, evolutionary search, ZO,
        multi-objective optimization

  Probabilistic methods:
    Bayesian methods:
      description: Reasoning with probabilities, and updating beliefs as evidence arrives.
      aliases: Bayesian inference, variational inference
      strong: Gaussian process, Bayesian optimization, Bayesian neural network, simulation-based inference,
        Bayesian deep learning, posterior inference, Laplace approximation, posterior estimation, marginal
        likelihood, neural process, Bayesian model, posterior predictive, empirical Bayes, amortized inference,
        Bayesian experimental design
      medium: Bayesian, posterior, probabilistic model, graphical model, ELBO, posterior distribution
      weak: Bayes, misspecification, latent variable
    Sampling and Monte Carlo:
      description: Drawing random samples to estimate what is too hard to calculate.
      weight: 1.3
      aliases: MCMC, Markov chain Monte Carlo, Monte Carlo methods
      strong: Langevin, sequential Monte Carlo, unnormalized, Hamiltonian Monte Carlo, Metropolis, Gibbs sampl*,
        log-concave, Boltzmann distribution, particle filter, neural sampler, GFlowNet, Stein variational,
        Boltzmann generator
      medium: Monte Carlo, sampler, importance sampling, posterior sampling, mixing time, Markov chain, sampling
        algorithm, target distribution
      weak: particle, annealed
      except: Monte Carlo tree search
    Uncertainty quantification:
      description: Knowing how sure, confident or unsure a model is, and when its predictions can be trusted
        or may be wrong.
      weight: 0.7
      aliases: conformal prediction, uncertainty estimation
      strong: conformal, epistemic uncertainty, predictive uncertainty, prediction set, prediction interval,
        calibration error, miscalibrat*, aleatoric, confidence calibration, selective prediction,
        uncertainty estimate, multicalibration
      medium: overconfiden*, well-calibrated, coverage guarantee, confidence estimation, abstention
      weak: uncertainty, calibration, calibrated
    Causal inference:
      description: Telling cause and effect from mere correlation, and estimating what a treatment, policy or
        other action would change.
      weight: 1.3
      aliases: causality, causal discovery
      strong: treatment effect, causal effect, structural causal, causal graph, causal representation,
        instrumental variable, potential outcome, causal model, causal structure, Markov equivalence
      medium: causality, confounder, confounding, observational data, interventional, directed acyclic, doubly
        robust, A/B test*, causal relationship, randomized experiment
      weak: causal, treatment, observational
      except: causal attention, causal mask*, causal language model, causal transformer
    Gaussian processes:
      description: Fitting smooth curves to data, with error bars.
      medium: GP, inducing point, Matérn
    Optimal transport:
      description: Measuring the cheapest way to move one distribution onto another.
      strong: Sinkhorn, Schrödinger bridge, Gromov-Wasserstein, sliced Wasserstein, transport plan
      medium: Wasserstein, transport map, OT, barycenter
    Statistical inference:
      description: Estimating quantities and testing hypotheses from data, with guarantees.
      aliases: hypothesis testing, statistics
      strong: hypothesis test, false discovery, two-sample test*, independence test*, e-value, anytime-valid,
        prediction-powered, asymptotic normality, type I error, sequential test*, density estimation, mean
        estimation, asymptotically normal, high-dimensional statistics
      medium: confidence interval, p-value, nonparametric, semiparametric, test statistic, minimax rate, central
        limit, survival analysis, Lasso, statistical inference
      weak: statistics, statistical, finite-sample, asymptotic

  Theory:
    Learning theory:
      description: The mathematics of what can be learned, and from how many examples.
      strong: generalization bound, PAC, VC dimension, Rademacher, excess risk, algorithmic stability,
        statistical learning, learnability, agnostic learning, Littlestone, generalization error, halfspace,
        hypothesis class, uniform convergence, generalization guarantee, statistical query
      medium: sample complexity, minimax, empirical risk, lower bound, ridge regression, risk bound, linear
        regression, generalization analysis, realizable
      weak: learner, tight, finite-sample, high-dimensional, information-theoretic, generalization
      needs: Theory
      unless: Reinforcement learning, Online learning and bandits
    Deep learning theory:
      description: Mathematical explanations of why neural networks work.
      weight: 1.3
      strong: neural tangent, NTK, implicit bias, infinite-width, grokking, edge of stability, double descent,
        benign overfitting, universal approximation, ReLU network, two-layer, overparameteriz*, linear network,
        implicit regularization, over-parameteriz*, single-layer transformer, one-layer, neural collapse,
        approximation theory, shallow network, mean-field limit
      medium: feature learning, gradient flow, training dynamics, learning dynamics, loss landscape, expressive
        power, expressivity, ReLU, random matrix, transformer, scaling law
      weak: width, deep network, depth, MLP, theory, initialization, gradient descent, generalization error,
        softmax attention
      needs: Theory
    Online learning and bandits:
      description: Making a series of choices and learning from each outcome as it comes.
      weight: 1.3
      aliases: bandit, multi-armed bandit, contextual bandit, online learning
      strong: online convex optimization, Thompson sampling, best arm, dynamic regret, regret minimization
      medium: regret, online learning, UCB, online algorithm, regret bound
      weak: arm, upper confidence
    Game theory:
      description: "Strategy and incentives among rival players: auctions, bidding, prices, markets, voting,
        bargaining and fair sharing."
      aliases: mechanism design
      strong: Nash, auction, zero-sum, social choice, Stackelberg, fair division, incentive compatib*, strategic
        classification, correlated equilibrium, game-theoretic, envy, principal-agent, extensive-form, strategic
        agent, strategyproof*, contract design, performative
      medium: welfare, payoff, bidding, pricing, incentive, payment, voter
      weak: game, strategic, equilibrium, player
      except: deep equilibrium, equilibrium propagation, non-equilibrium
    Algorithms and complexity:
      description: Designing provably efficient algorithms, and showing which problems are hard.
      aliases: approximation algorithm
      strong: learning-augmented, competitive ratio, nearest neighbor search, streaming algorithm,
        approximation ratio, sublinear time, approximate nearest neighbor, algorithms with predictions,
        fixed-parameter, randomized algorithm
      medium: polynomial-time, sketching, data structure, NP-hard*, running time, coreset, query complexity,
        low-rank approximation, matrix completion, tensor decomposition, approximation guarantee, NP-complete

  Trustworthy AI:
    Interpretability:
      description: "Opening the black box: looking inside a model to understand how it works, and to explain
        why it made a decision."
      weight: 1.7
      aliases: explainability, explainable AI, XAI, mechanistic interpretability
      strong: sparse autoencoder, SAE, feature attribution, concept bottleneck, counterfactual explanation,
        activation steering, steering vector, attribution method, activation patching, circuit discovery, data
        attribution, explanation method, superposition, monosemantic*, polysemantic*
      medium: interpretability, explanation, activation space, linear representation, causal intervention,
        human-interpretable, interpretable feature, logit lens, transcoder, steering direction, post-hoc
        explanation, attribution, Shapley, SHAP, mechanistic*, explainable, linear probe, internal
        representation, residual stream, influence function, internal mechanism, faithfulness
      weak: interpretable, circuit, neuron, probing, probe, steering, transparency, interpret, saliency,
        accountability
    Alignment:
      description: Teaching AI to do what people want, and to follow human preferences, feedback, values and
        intentions.
      aliases: AI alignment, RLHF, preference optimization, DPO
      strong: human feedback, preference learning, preference alignment, LLM alignment, reward hacking, value
        alignment, human values, pluralistic, sycophan*, emergent misalignment, scalable oversight, reward
        modeling, aligning large language
      medium: human preference, preference data, Bradley-Terry, alignment method, human-AI, preference pair,
        misaligned
      weak: alignment, persona, aligning, reward model, misalignment
    AI safety:
      description: Keeping chatbots and other AI from harmful, toxic, dangerous or deceptive behaviour, even
        when people try to trick or jailbreak them.
      weight: 1.7
      aliases: LLM safety, safety alignment
      strong: jailbreak*, guardrail, refusal, harmful content, harmful fine-tuning, AI control, safety-aligned,
        safety risk, concept erasure, safety evaluation, scheming, content moderation, red-teaming
      medium: harmful, unsafe, deception, deceptive, toxicity, harmfulness, misuse, safeguard, oversight
      weak: harm, benign, toxic, safety
      except: safety-critical
    Security:
      description: Attacks on AI systems by hackers, such as poisoning, backdoors and theft, and defences
        against them.
      weight: 1.3
      aliases: backdoor attack, data poisoning
      strong: backdoor*, watermark*, prompt injection, poisoning, model stealing, model extraction,
        cybersecurity, attack surface, malware
      medium: security, attacker, malicious, threat model, attack success, stealthy, fingerprinting,
        intellectual property, copyright, attack
      weak: vulnerability, adversary, threat, trigger
    Watermarking:
      description: Hiding invisible marks in models or their text and images, to prove origin and ownership
        and protect copyright.
      strong: watermark*, ownership verification
      medium: provenance, fingerprinting, steganograph*, copyright protection
    Adversarial robustness:
      description: Tiny deliberate changes that fool a model, and how to withstand them.
      weight: 1.7
      aliases: adversarial attack, adversarial example, adversarial training, robustness
      strong: adversarial perturbation, certified robustness, randomized smoothing, adversarial transferability,
        robust accuracy, neural network verification, adversarial purification, adversarially robust, adaptive
        attack
      medium: corruption, robustness verification, clean accuracy
      weak: robustness, adversarial, attack, certified, clean, vulnerable
    Privacy:
      description: "Keeping personal data safe: protecting people's private, secret and sensitive information
        from being leaked or revealed."
      weight: 1.3
      aliases: differential privacy
      strong: differentially private, membership inference, privacy-preserving, homomorphic, DP-SGD, gradient
        inversion attack, model inversion, privacy leakage, privacy risk, multi-party computation,
        reconstruction attack
      medium: privacy, gradient inversion, private, DP, encrypted, encryption, anonymiz*, sensitive information
      weak: leakage, unlearning, machine unlearning
    Unlearning and model editing:
      description: "Making a trained model forget something: deleting or erasing data from it, or correcting
        and updating the facts that it knows."
      weight: 1.3
      aliases: machine unlearning, unlearning, knowledge editing, model editing
      strong: concept erasure, forget set
      medium: unlearn, unlearned, right to be forgotten
    Fairness:
      description: "Treating people fairly: finding and reducing bias, stereotypes and discrimination by race,
        gender or other groups."
      weight: 1.3
      aliases: algorithmic fairness
      strong: demographic parity, sensitive attribute, social bias, gender bias, unfairness, equalized odds,
        protected attribute, stereotyp*, demographic group
      medium: fair, demographic, debiasing, bias mitigation, disparity, unfair, equitable
      weak: bias
      except: fair comparison, fair evaluation
    AI-generated content detection:
      description: "Spotting deepfakes and forgeries: telling fake or machine-made text, images, voices and
        videos from real ones."
      weight: 1.3
      aliases: deepfake detection
      strong: deepfake, forgery, generated image detection, generated text detection, forensic*,
        machine-generated text, generated video detection
      medium: AI-generated, fake
    AI and society:
      description: How AI affects people and society, jobs, education, law and politics, and how to regulate
        and govern it.
      aliases: AI governance, computational social science
      strong: social science, societal impact, AI policy, peer review, AI regulation
      medium: governance, policymaker, accountability, sociotechnical, socio-technical, cultural, political,
        stakeholder, regulator, ethical, moral, human-AI
      weak: societal, society, social, institutional, regulatory, legal, ethics, social simulation

  Data, evaluation and systems:
    Evaluation:
      description: Testing and comparing models, and judging whether the tests are sound.
      aliases: LLM evaluation, LLM-as-a-judge, model evaluation
      strong: evaluation framework, leaderboard, item response theory, data contamination, LLM judge, evaluation
        methodology, benchmark contamination, evaluation practice, existing evaluation, AI evaluation
      medium: current benchmark, evaluation protocol, benchmarking, evaluation metric, benchmark for evaluating,
        we evaluate frontier, evaluation benchmark, current evaluation, static benchmark
      weak: evaluation, evaluating, assess*, frontier model, judge, rubric, reproducib*, existing benchmark
    Data-centric learning:
      description: Choosing, cleaning, valuing and creating the data that models are trained on.
      aliases: data selection, dataset distillation, data valuation, data curation
      strong: dataset condensation, data pruning, dataset pruning, coreset selection, synthetic data generation,
        data-centric, data filtering, data mixing, model collapse, data attribution
      medium: data synthesis, data quality, data augmentation, sample selection, data mixture, curriculum learning
      weak: synthetic data, training data
    Systems and hardware:
      description: The chips, graphics cards, servers and software that AI runs on, and their speed and use of
        energy and electricity.
      aliases: ML systems
      strong: FPGA, GPU kernel, CUDA, LLM serving, hardware accelerator, tensor core, Triton, serving system,
        in-memory computing, microcontroller, chip design
      medium: hardware, GPU, on-device, edge device, vLLM, compiler, offloading, memory bandwidth, CPU
      weak: throughput, scheduling, workload

  Applications:
    Health and medicine:
      description: "AI for health, hospitals, doctors and patients: diagnosing illness and diseases such as
        cancer, reading medical scans and X-rays, and choosing treatment."
      weight: 2.5
      aliases: healthcare, medical imaging, medicine
      strong: clinical, medical, patient, electronic health, EHR, radiolog*, histopatholog*, whole-slide,
        clinician, ECG, computational pathology, cancer, tumor
      medium: healthcare, medicine, disease, clinically, biomedical, health, MRI, pathology, CT, anatomical,
        lesion, surgical, physiological, X-ray, therapeutic, single-cell, gene expression, spatial
        transcriptomics, drug
      weak: diagnosis, diagnostic, imaging, biological, gene, binding affinity, biology
    Proteins and genomics:
      description: "AI for the life sciences: the shapes and design of proteins and antibodies, genes, DNA and
        living cells."
      weight: 1.7
      aliases: computational biology, protein, genomics, single-cell, bioinformatics
      strong: gene expression, transcriptomic*, DNA, RNA, antibody, peptide, genome, genomic, enzyme, amino acid,
        biomolecul*, omics, cryo-EM
      medium: gene, cellular, biology, cell type, AlphaFold*, residue
      weak: biological, cell
    AI for science:
      description: AI that helps scientists to run experiments and make discoveries.
      weight: 1.3
      broad: true
      aliases: AI4Science
      strong: PDE, partial differential equation, neural operator, physics-informed, molecule, molecular
        dynamics, interatomic, weather, materials discovery, crystal, quantum chemistry, density functional,
        retrosynthe*
      medium: molecular, chemical, chemistry, climate, fluid, atom, atomistic, physical system, turbulen*,
        materials science, Earth, protein, electron, electronic structure, wave function, many-body, scientific
        machine learning, ligand, scientific discovery
      weak: scientific, material, simulation, Hamiltonian, spectra, physics, quantum
    Chemistry and materials:
      description: Discovering and designing new medicines, drugs, molecules, chemicals and materials, such as
        crystals and batteries.
      weight: 1.3
      aliases: drug discovery, materials science, molecule
      strong: molecular dynamics, interatomic, materials discovery, crystal*, quantum chemistry, retrosynthe*,
        density functional, molecular generation, molecular property, drug design, force field, mass spectr*
      medium: molecular, chemical, chemistry, atomistic, atom, ligand, catalyst, polymer, SMILES
      weak: material, drug, reaction
    Differential equations:
      description: Simulating physical systems such as flowing water and air, heat and waves, by solving their
        equations.
      aliases: PDE, partial differential equation, neural operator, physics-informed neural network, PINN
      strong: physics-informed, operator learning, fluid dynamics, Navier-Stokes, governing equation
      medium: differential equation, dynamical system, turbulen*, boundary condition, chaotic, fluid, Koopman
      except: stochastic differential equation
    Climate and Earth:
      description: Forecasting the weather, rain and storms, and studying climate change, oceans and land,
        also from satellites.
      weight: 1.7
      aliases: weather forecasting, remote sensing, climate
      strong: Earth observation, precipitation, satellite, atmospheric, geospatial, ocean, meteorolog*, seismic,
        data assimilation, Earth system
      medium: weather, Earth, wildfire, power grid
      except: adverse weather, Earth mover
    Quantum computing:
      description: Computers that use quantum physics, and learning with or about them.
      aliases: quantum machine learning
      strong: qubit, quantum circuit, quantum algorithm, quantum state, quantum computer, quantum neural
      medium: quantum
      except: quantum chemistry, quantum mechanic*, quantum chemical
    Neuroscience:
      description: "The brain and the mind: how neurons and thought work, and decoding brain scans and
        signals."
      weight: 1.7
      aliases: cognitive science, spiking neural network, SNN, brain-computer interface
      strong: EEG, fMRI, neural activity, neural recording, cortex, cortical, spiking, neural population,
        electroencephalog*, hippocamp*, biologically plausible, neuromorphic, neural decoding, neuroimaging
      medium: neuroscience, cognitive science, brain, synaptic, neural dynamics, human cognition, predictive
        coding, neuronal, Hebbian, neural response, neural circuit
      weak: cognitive, stimuli, biological, recording, spike
    Robotics:
      description: Teaching robots and robot arms to walk, pick up and move objects, find their way and do
        household chores and other physical tasks.
      weight: 1.7
      aliases: robot, embodied AI, robot learning
      strong: robotic, vision-language-action, VLA, humanoid, dexterous, visuomotor, sim-to-real, LIBERO,
        embodied agent, vision-and-language navigation, vision-language navigation
      medium: embodied, manipulation task, embodiment, grasping, tactile, autonomous driving, UAV
      weak: manipulation, navigation, locomotion
    Autonomous driving:
      description: Self-driving cars and other driverless vehicles, and predicting the traffic and pedestrians
        on the road.
      strong: collaborative perception, self-driving,
        autonomous vehicle, nuScenes, NAVSIM, end-to-end driving, Waymo, driving scen*
      medium: trajectory prediction, motion forecasting, CARLA
      weak: driving, vehicle
    Time series:
      description: Predicting the future from measurements that are taken over time, such as sales, demand and
        sensor readings.
      weight: 1.3
      aliases: time series forecasting, forecasting
      strong: timeseries, multivariate time
      medium: forecasting, forecast, forecaster, seasonal*
      weak: temporal dependency, spatio-temporal, multivariate
    Recommendation and search:
      description: "Suggesting what to buy, watch or read: products, films or pages that a person will like,
        and ranking search results and adverts."
      aliases: recommender system, information retrieval
      strong: inner product search, vector search, candidate retrieval, recommender,
        collaborative filtering, sequential recommendation, generative recommendation,
        click-through, dense retrieval, learning to rank, user-item, recommendation system, image retrieval,
        cross-modal retrieval, multimodal retrieval, generative retrieval
      medium: recommendation, relevance model, ranker, candidate selection, reranking,
        reranker, advertising, e-commerce, search engine
      weak: retrieval
    Finance:
      description: "AI for money and banks: stock markets, share prices, trading, investment and risk."
      strong: financial market, stock market, portfolio optimization, order book
      medium: finance, financial, portfolio, stock, trading
      except: trading off

facets:
  Has code:
    description: Papers that link to their source code.
    link: code
  Benchmark or data set:
    description: Papers that offer a new test or a new collection of data.
    strong: we introduce a benchmark, we present a benchmark, new benchmark, first benchmark, novel benchmark,
      comprehensive benchmark, large-scale benchmark, benchmark designed, benchmark for, benchmark comprising,
      benchmark that, benchmark consisting, our benchmark, new dataset, novel dataset, first dataset,
      dataset comprising, dataset consisting, our dataset, a large-scale dataset, we curate, diagnostic benchmark,
      unified benchmark, benchmark to evaluate, a benchmark of, dataset containing, benchmark with
    medium: a benchmark, a dataset, benchmark suite, existing benchmark, current benchmark, evaluation suite,
      human-annotated, testbed, dataset for, dataset with, the benchmark, we construct, we collect, annotated
    weak: Bench, curated, we release, dataset of
    claims: benchmark, Bench, dataset, testbed, evaluation suite, corpus
    except: dataset distillation, dataset condensation, dataset pruning, on benchmark, standard benchmark,
      across benchmark, across dataset, offline dataset, training dataset, benchmark dataset
  Theory:
    description: Papers whose main result is a mathematical proof.
    strong: we prove, we establish, lower bound, regret bound, generalization bound, sample complexity,
      convergence rate, minimax optimal, we theoretically, theoretical study, theoretical understanding
    medium: theory, theoretical analysis, theoretical guarantee, theoretical framework, theoretical result,
      theoretical finding, upper bound, provabl*, theorem, we derive, we characterize, convergence guarantee,
      error bound, asymptotic*, polynomial-time, regret, tight, sufficient condition, proving,
      convergence analysis, open problem, finite-sample, logarithmic, we establish, we theoretically
    weak: theoretical*, bound, guarantee, proof, prove, assumption, we study, we analyze, characteriz*,
      numerical experiments, optimal, rate
    claims: prove, theory, theorem, regret, lower bound, convergence rate, theoretical analysis
    except: theorem prov*, theory of mind, density functional theory, item response theory
  Position paper:
    description: Papers that argue for an opinion or a change of direction.
    strong: this position paper, our position, we take the position
    claims: position paper
    medium: we argue, we call for, we advocate, paper argues, we urge, we contend, research agenda
