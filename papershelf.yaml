title: ICML 2026
description: Abstracts from the International Conference on Machine Learning, by topic and in full text.
footer: The sources hold abstracts only, so headlines and topics are derived, and many are model-written. The abstracts are their authors’ work.
offline: true
