"""Scores who is who over a whole PDNC novel, from raw text and with no cast given.

    referent analyse novel_text.txt --json > NAME.json
    python score_book.py DATA/pdnc/dev NAME.json...

Needs scipy. docs/results.md explains the measure.
"""

import ast
import collections
import csv
import gzip
import io
import json
import re
import sys
from pathlib import Path

from scipy.optimize import linear_sum_assignment

KINDS = ("all", "I", "you", "he", "tag", "noun", "main")
YOU = {"you", "your", "yourself", "yours"}
HE = {"he", "him", "his", "himself", "she", "her", "herself"}
PLURAL = {"we", "us", "our", "they", "them", "their"}


def tag_pronoun(row, parts, text):
    """Where the "he" or "she" of a quotation's speech tag stands, if it has one."""
    tag = row["referringExpression"].split()
    if row["quoteType"] != "Anaphoric" or len({"he", "she"} & {word.lower() for word in tag}) != 1:
        return None
    gaps = [(a[1], b[0]) for a, b in zip(parts, parts[1:])]
    gaps += [(parts[-1][1], parts[-1][1] + 80), (max(parts[0][0] - 80, 0), parts[0][0])]
    pattern = re.compile(r"\s+".join(map(re.escape, tag)))
    found = next(filter(None, (pattern.search(text, *gap) for gap in gaps)), None)
    pronoun = found and re.compile(r"\bs?he\b", re.I).search(text, found.start(), found.end())
    return pronoun and pronoun.span()


def gold_mentions(quotations, cast, text):
    """{(start, end): (character, kind)} for the mentions of one person that PDNC's labels give."""
    gold = {}
    for row in quotations:
        parts = ast.literal_eval(row["quoteByteSpans"])
        for start, end in parts:
            for match in re.finditer(r"\b(I|[Mm]e|[Mm]y|myself)\b", text[start:end]):
                gold[start + match.start(), start + match.end()] = row["speaker"], "I"
        for spans, owners in zip(ast.literal_eval(row["mentionSpansList"]), ast.literal_eval(row["mentionEntitiesList"])):
            for (start, end), owner in zip(spans, owners):
                word = text[start:end].lower()
                if len(owner) == 1 and word not in PLURAL:
                    gold.setdefault((start, end), (owner[0], "you" if word in YOU else "he" if word in HE else "noun"))
        if where := tag_pronoun(row, parts, text):
            gold[where] = row["speaker"], "tag"
    main = {alias: row["Main Name"] for row in cast for alias in ast.literal_eval(row["Aliases"])}
    main |= {row["Main Name"]: row["Main Name"] for row in cast}
    return {where: (main.get(who, who), kind) for where, (who, kind) in gold.items()}


def score(entities, gold, cast):
    """Counts by kind. Entities pair one to one with characters, and a mention is right if it is in its character's entity."""
    owner = {}
    for entity in entities:
        for mention in entity["mentions"]:
            end = mention["start"] + len(re.sub(r"['’]s?$", "", mention["text"]))
            owner[mention["start"], end] = entity["id"]
            owner.setdefault(end, entity["id"])
    ours = {where: owner.get(where, owner.get(where[1])) for where in gold}
    shared = collections.Counter((gold[where][0], entity) for where, entity in ours.items() if entity is not None)
    characters, ids = sorted({c for c, _ in shared}), sorted({e for _, e in shared})
    table = [[shared[c, e] for e in ids] for c in characters]
    paired = {characters[i]: ids[j] for i, j in zip(*linear_sum_assignment(table, maximize=True))}

    counts = collections.Counter()
    for where, (character, kind) in gold.items():
        right = ours[where] is not None and paired.get(character) == ours[where]
        counts.update({"all": 1, kind: 1, "all right": right, f"{kind} right": right})

    genders = {row["Main Name"]: {"M": "male", "F": "female"}.get(row["Gender"]) for row in cast}
    by_id, sizes = {entity["id"]: entity for entity in entities}, collections.Counter(ours.values())
    for character, size in collections.Counter(c for c, _ in gold.values()).most_common(10):
        entity = paired.get(character)
        mostly = shared[character, entity] > 2 * max(size, sizes[entity]) / 3
        counts.update({"main": 1, "main right": mostly and genders.get(character) in (None, by_id[entity].get("gender"))})
    return counts


def read_novel(read):
    """A novel's text, gold mentions and cast. `read` gives the text of one of its three files."""
    csv.field_size_limit(1 << 30)
    text = read("novel_text.txt")
    quotations, cast = (list(csv.DictReader(io.StringIO(read(f"{name}_info.csv")))) for name in ("quotation", "character"))
    return text, gold_mentions(quotations, cast, text), cast


def summary(counts):
    return ", ".join(f"{kind} {100 * counts[f'{kind} right'] / max(counts[kind], 1):.1f}" for kind in KINDS)


if __name__ == "__main__":
    total = collections.Counter()
    for answer in map(Path, sys.argv[2:]):
        folder = Path(sys.argv[1]) / answer.stem
        _, gold, cast = read_novel(lambda name: gzip.decompress((folder / f"{name}.gz").read_bytes()).decode())
        counts = score(json.loads(answer.read_text())["entities"], gold, cast)
        total += counts
        print(f"{answer.stem}: {summary(counts)}")
    print(f"{total['all']} mentions: {summary(total)}")
