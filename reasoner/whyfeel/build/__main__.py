"""The command that compiles the lexical graph. The same sources give the same bytes."""

import argparse
from itertools import chain
from pathlib import Path

from whyfeel.build.conceptnet import read_conceptnet
from whyfeel.build.ratings import read_sentiwordnet, read_vader
from whyfeel.build.taxonomy import sound_kinds, unchained
from whyfeel.build.wordnet import WordNet
from whyfeel.core.facts import Edge, term
from whyfeel.core.folders import data_folder
from whyfeel.core.host import claim_process
from whyfeel.core.ontology import RELATIONS
from whyfeel.core.yamlfile import read_yaml
from whyfeel.knowledge.compiled import Compiled
from whyfeel.knowledge.language import Language
from whyfeel.knowledge.written import read_written


def compile_graph(sources: Path) -> Compiled:
    kb = data_folder("kb")
    language = Language.read(kb)
    filters = read_yaml(kb / "language" / "filters.yaml").fields()
    vague = {*filters["subjects"].split(), *language.stand_ins.values(), *language.function_words}

    def decent(lemma: str) -> bool:
        parts = [lemma, *lemma.replace("-", " ").split()]
        return not any(part in language.slurs for part in parts) and not language.is_group(lemma)

    def claimable(text: str) -> bool:
        return decent(text) and not language.names_people(text) and text not in vague

    numbers = {
        name: node.read(int)
        for name, node in read_yaml(kb / "language" / "wordnet.yaml").fields()["senses"].fields().items()
    }
    usages, peoples = set(filters["usages"].split()), set(filters["peoples"].split())
    wordnet = WordNet(sources / "wordnet-3.0", usages, peoples, decent, numbers)
    relations = {name: node.text for name, node in filters["relations"].fields().items()}
    claims = read_conceptnet(sources / "conceptnet_en.graph.gz", relations, wordnet.uses, claimable)
    misleading = set(filters["misleading"].split())
    edges: dict[tuple[str, str, str], Edge] = {}
    for edge in chain(wordnet.edges(), claims):
        if RELATIONS[edge.relation].symmetric and edge.subject > edge.object:
            edge = edge._replace(subject=edge.object, object=edge.subject)
        twin = edges.get(edge[:3])
        better = not twin or (twin.source == edge.source and twin.weight < edge.weight)
        misleads = f"{term(edge.subject)} {edge.relation} {term(edge.object)}" in misleading
        if better and edge.weight and edge.subject != edge.object and not misleads:
            edges[edge[:3]] = edge
    kinds = (edge for edge in edges.values() if edge.relation == "IsA")
    written = read_written(kb).edges
    others = (edge for edge in edges.values() if edge.relation != "IsA")
    kept = unchained([*sound_kinds(written, kinds, filters["settled"].split()), *others])
    figures = [*read_sentiwordnet(sources / "SentiWordNet_3.0.0.txt", wordnet), *read_vader(wordnet)]
    return Compiled(
        sorted({*wordnet.sense, *(end for edge in kept for end in (edge.subject, edge.object))}),
        kept,
        [figure for figure in figures if not language.names_people(figure.concept[:-2])],
        wordnet.inflections(),
        wordnet.synset_ids(),
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m whyfeel.build", description=__doc__)
    parser.add_argument(
        "sources", type=Path, help="holds wordnet-3.0, SentiWordNet_3.0.0.txt and conceptnet_en.graph.gz"
    )
    parser.add_argument("--into", type=Path, default=Path("kb"), help="the kb folder to write to")
    arguments = parser.parse_args()
    compiled = compile_graph(arguments.sources)
    compiled.write(arguments.into)
    print(f"{len(compiled.concepts):,} concepts, {len(compiled.edges):,} edges, {len(compiled.figures):,} polarities")


if __name__ == "__main__":
    claim_process()
    main()
