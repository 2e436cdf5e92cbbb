# The words by which a table is read: its header, its column of texts, and cells that say nothing. Case does not matter.
source: model-written
# The last word in the name of a column of texts.
texts:
  - text, texts, review, reviews, comment, comments, feedback, tweet, tweets, post, posts, message, messages, body, content, selftext
  - sentence, sentences, utterance, verbatim, response, responses, answer, answers, opinion, complaint, remarks, narrative
# With these before it, such a word is still surely a name, as "Great post" and "No comment" are not.
qualifiers:
  - full, raw, clean, original, free, open, ended, additional, general, survey
  - customer, user, guest, product, employee, patient, student, client, consumer, reviewer
# A column with one of these in its name is somebody else's words or a fact about the row, however long its values are.
not texts:
  - reply, replies, developer, owner, agent, management, manager, business, company, seller, host, parent, quoted
  - flair, name, username, author, address, location, email, url, link, id, date, time, timestamp, product, category, type, status, label, tags, bio
# These are the text only where no other column could be.
headings: title, subject, summary, headline, heading
# Other usual names. A row that has one is a header.
columns: description, notes, rating, score, stars, sentiment, polarity, emotion, labels, source, country, city, age, gender, pros, cons
# The keys under which JSON wraps a list of records.
wrappers: data, results, items, records
# A survey's question ends in a question mark or a colon, or opens with one of these. An answer speaks in the first person.
prompts: please tell us, please describe, please explain, please share, please give us, please provide, please comment, tell us, describe, any other, anything else
first person: i, me, my, mine
# What SurveyMonkey writes under a question, in a second row of the header.
subheadings: response, open-ended response
# A text that is only one of these is empty.
placeholders:
  - "[removed], [deleted], [removed by reddit], [ removed by reddit ], [deleted by user], [ removed by moderator ], [redacted], [unavailable]"
  - "n/a, n.a., #n/a, (blank), [blank], <na>, null, #name?, #value!, #ref!"
# Cells of figures and labels.
not given: "-, –, n/a, na, #n/a, null, nan"
ticked: x, yes, true
unticked: no, false
no emotion: none, neutral, no emotion
no code: none, no code, uncoded
# The closing rows of a lexicon. The second kind are words that a lexicon rates, so they count only with a capital that its terms lack.
totals: total, totals, grand total, subtotal, sum
statistics: average, mean, median, overall, count, min, max, minimum, maximum
currencies: usd, eur, gbp, cad, aud, nzd, chf, jpy, cny, inr, sek, nok, dkk, kr, rs
# A column with one of these in its name holds a tally, and no group to compare.
counters: count, likes, reposts, replies, retweets, votes, views
# The names of a column of dates, the likeliest first.
dates: date, created, posted, published, timestamp, datetime, time, day, when
# With only these beside such a name, the date is that of writing: "review date", and not "date of birth".
of writing: at, on, utc, review, post, submitted, recorded
# The whole name of a column that says who wrote the text, the surest first; and values in it that name nobody.
authors:
  - author id, user id, customer id, reviewer id, respondent id, author did, username, user name, screen name, user screen name, handle
  - author handle, author, author name, user, reviewer, reviewer name, profile name, customer, customer name, email, name
no author:
  - anonymous, anon, unknown, guest, none, customer, user, a customer, amazon customer, kindle customer, a google user
  - "[deleted], [removed], -, n/a, na, null, nan, 0"
