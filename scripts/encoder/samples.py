"""Model-written texts for the comparison."""

import random
from pathlib import Path

TOPICS = Path(__file__).parents[2] / "internal/lexicon/testdata/topics.txt"

AWKWARD = [
    "",
    " \t\n",
    "?",
    "  spaces   inside and\taround \r\n",
    "DON'T SHOUT, it’s “rude” — really…",
    "naïve café, Straße, İstanbul, ΟΔΟΣ",
    "e\u0301 and a\u0308\u0323 with combining marks",
    "ＦＵＬＬ　ｗｉｄｔｈ １２３，ﬁne ½ ㎏ ™ ①",
    "zero\u200bwidth\u00a0and\u00adsoft\ufeffmarks\x00\x07\ufffd",
    "family 👨‍👩‍👧 flag 🇳🇴 heart ❤️ thumb 👍🏽",
    "a <s> b </s> c <mask> d [SEP] e [MASK]<unk>",
    "▁already▁marked ▁ text",
    "func main() { fmt.Println(x[0]+y*2) } // ok",
    "see https://example.com/a_b?c=1&d=%20#top or me@example.org",
    r"C:\Users\me\file.tar.gz and ~/src/**/*.go",
    "$1,299.50 or €40 by 2031-03-09T08:15, ±3%",
    "pneumonoultramicroscopicsilicovolcanoconiosis" * 3,
    "預算不要超過三千，謝謝！「靠窗」的位子。",
    "生僻字𠮷𪚥龘和㐀",
    "把timeout改成30s，别动README.md",
    "辛い料理は苦手です。ｶﾀｶﾅもﾀﾞﾒ",
    "창가 자리로 예약해 주세요",
    "\u1112\u1161\u11ab decomposed Hangul",
    "Пожалуйста, без орехов и мёда",
    "لا أريد رحلات ليلية",
    "אני לא אוכל בשר",
    "मुझे खिड़की वाली सीट चाहिए",
    "ขอห้องที่เงียบสงบ",
    "Tôi không ăn được đồ cay",
    "¿Podrías evitar los vuelos con escala?",
]


def topics() -> list[list[str]]:
    """Return each stated need, followed by its tasks."""
    lines = TOPICS.read_text(encoding="utf-8").splitlines()[1:]
    return [line.split(" | ") for line in lines]


def mixed() -> list[str]:
    """Return 200 texts: awkward ones, phrases, messages in two scripts, and some past the token limit."""
    chance = random.Random(1)
    phrases = [phrase for topic in topics() for phrase in topic]
    texts = AWKWARD + chance.sample(phrases, 85)
    texts += [", ".join(chance.sample(phrases, chance.randint(2, 6))) for _ in range(80)]
    return texts + [". ".join(chance.sample(phrases, 50)) for _ in range(5)]


def scrambled(count: int) -> list[str]:
    """Return random runs of the characters in the mixed texts."""
    chance = random.Random(2)
    alphabet = sorted(set("".join(mixed()))) + list("".join(AWKWARD))
    return ["".join(chance.choices(alphabet, k=chance.randint(1, 40))) for _ in range(count)]
