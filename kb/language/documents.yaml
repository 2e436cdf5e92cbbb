# The words by which a document is cut into chapters, turns and sentences. Case does not matter.
source: model-written
# A line that is one of these and a number heads a chapter.
divisions: chapter, stave, canto, letter, scene, episode, section, part, book, volume, act
# These head a chapter with no number.
lone divisions: prologue, epilogue, preface, foreword, afterword, introduction, conclusion, contents, table of contents
numbers:
  - one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen
  - twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, last
# Before a colon, these label a fact or a part of a review, and are nobody's name.
not speakers:
  - note, notes, nb, ps, p.s., update, edit, warning, tip, example, source, re, fw, fwd, rt, breaking, tldr, http, https
  - date, time, place, location, duration, length, title, subject, topic, project, file, transcript, interview, focus group, session, recording, recorded, recorded by, transcribed by, participants, present, summary, keywords
  - pros, cons, pro, con, review, comment, feedback, rating, verdict, overall, good, bad, likes, dislikes, positive, negative, neutral, text, from, to
# At the head of a transcript, one of these before a name says who takes part.
roles: interviewer, interviewers, interviewee, participant, respondent, narrator, moderator, facilitator, researcher, transcriber, host, guest, name
# A line that stands alone, is no sentence, and opens or ends with one of these was written by a transcription service.
notices: transcribed by, started transcription, stopped transcription, end of transcript, end of recording, end of interview
# After an exclamation or a question in quotation marks, these say who spoke, and so the sentence goes on.
speech verbs:
  - said, says, asked, asks, cried, cries, shouted, whispered, exclaimed, replied, answered, called, demanded, muttered, murmured
  - screamed, yelled, snapped, gasped, sobbed, added, repeated, returned, inquired, enquired, begged, roared, hissed, wondered, thought
# A full stop after these ends no sentence of a document, beside grammar.yaml's abbreviations and joiners.
shortened: e.g, i.e, cf, viz, messrs, mme, mlle, rev, col, hon, fig, pp
# What a messaging app writes in the place of a message.
not messages:
  - <media omitted>, image omitted, video omitted, audio omitted, sticker omitted, gif omitted, document omitted, contact card omitted, null
  - this message was deleted, you deleted this message, missed voice call, missed video call, waiting for this message
# In a conversation of two, this is the other speaker.
addressee: you
