"""Makes a code of a cluster, or adds the cluster to a code."""

from whyfeel.core.identities import PERSONAL
from whyfeel.knowledge.base import Knowledge
from whyfeel.saved.issues import FROM_CLUSTERS
from whyfeel.saved.top.clusters import Cluster, complaint_in
from whyfeel.workspace.changes import Change
from whyfeel.workspace.codes import define_code
from whyfeel.workspace.naming import code_concept

MOST_EXAMPLES = 20


def as_code(cluster: Cluster, name: str, knowledge: Knowledge, *, in_a_codebook: bool) -> list[Change]:
    """Its most typical texts are the examples. They outlast the collection, so handles and numbers are left out."""
    examples = (PERSONAL.sub("", complaint_in(text)) for text in cluster.texts[:MOST_EXAMPLES])
    alone = not in_a_codebook and code_concept(name) not in knowledge.overlay.codes
    return define_code(knowledge, name, filter(str.strip, examples), parent=FROM_CLUSTERS if alone else "")
