"""What pages ask again and again, to keep up with other users and the command line; and what they ask once."""

import hashlib
from dataclasses import asdict
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from whyfeel.analysis.compose.features import FEATURES
from whyfeel.analysis.parse.paths import named_paths
from whyfeel.core.facts import PARTS_OF_SPEECH
from whyfeel.core.ontology import APPRAISALS, DYADS, EMOTIONS, RELATIONS, RIVAL_APPRAISALS
from whyfeel.core.proof import RECOGNISED, TAUGHT
from whyfeel.knowledge.base import VALENCES
from whyfeel.knowledge.iris import PREFIXES
from whyfeel.server import limits
from whyfeel.server.context import TheEngine, TheJobs
from whyfeel.server.guard import SIGNED_IN
from whyfeel.server.job_records import Job

router = APIRouter(tags=["Server"])


class Status(BaseModel):
    revision: int
    knowledge: str
    stamp: str = Field(description="Changes whenever the history, a rule file, a collection or a proposal does.")
    jobs: list[Job] = Field(description="Those that are running.")
    ended: list[Job] = Field(description="Those whose end nobody has seen.")


@router.get("/status")
def read_status(engine: TheEngine, jobs: TheJobs) -> Status:
    """The state of the workspace."""
    state, live = engine.live.state(), engine.live
    knowledge = state.digest(live.shipped.digest, live.domain)
    with engine.workspace.reading() as db:
        proposals = db.execute("SELECT count(*), total(rejected) FROM proposals").fetchone()
    parts = state.head, knowledge, [(each.name, each.version) for each in engine.collections.all()], proposals
    stamp = hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]
    return Status(revision=state.revision, knowledge=knowledge, stamp=stamp, jobs=jobs.running(), ended=jobs.unseen())


@router.get("/vocabulary")
async def read_vocabulary(engine: TheEngine, request: Request) -> dict[str, Any]:
    """The emotions, dyads, relations and other names that requests may use."""
    return {
        "emotions": {name: asdict(emotion) for name, emotion in EMOTIONS.items()},
        "dyads": DYADS,
        "valences": VALENCES,
        "relations": {name: relation.reads for name, relation in RELATIONS.items()},
        "appraisals": APPRAISALS,
        "rival_appraisals": [sorted(pair) for pair in RIVAL_APPRAISALS],
        "steps_of_no_rule": [RECOGNISED, TAUGHT],
        "signed_in": request.scope.get(SIGNED_IN, False),
        "parts_of_speech": PARTS_OF_SPEECH,
        "features": FEATURES,
        "reaches": list(named_paths("reaches")),
        "prefixes": PREFIXES,
        "domain": engine.domain,
        "longest_text": limits.LONGEST_EXPLAINED,
        "largest_upload": limits.LARGEST_UPLOAD,
    }
