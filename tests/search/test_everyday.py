from collections import Counter

from papershelf.search.everyday import dictionary_of, small_talk


def test_the_dictionary_has_real_words_and_no_typos():
    words = set(" ".join(dictionary_of("en").files).split())
    assert {"poker", "dental"} <= words and not {"recieve", "teh"} & words
    assert not any(dictionary_of("fi").files)


def test_a_spoken_word_is_small_talk_unless_these_papers_use_it_often():
    stems = Counter({"want": 1, "time": 500, "kiln": 1, "clay": 100_000})
    assert small_talk(dictionary_of("en"), stems) == ["want"]
