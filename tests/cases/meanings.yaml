# Model-written. What a reader would plainly say of each text, by phenomenon. The keys are those of a rule's examples,
# and `via` names a concept or a rule that must be in the proof. A case with `fails` is a known failure.
scope by grammar:
  - {text: I wouldn't say given my history with airplanes that the service was nice., polarity: negative}
  - {text: "The room was not quiet, comfortable or clean.", polarity: negative}
  - {text: "They did not call, the evening was lovely.", polarity: positive}
  - {text: "I don't think so, but the garden is lovely.", polarity: positive}
the utmost, said by a denial or by praise:
  - {text: It was a spectacular failure., polarity: negative, lacks: joy}
  - {text: What a monumental waste of time., polarity: negative}
  - {text: The launch was an incredible mess., polarity: negative}
  - {text: It was a spectacular view., polarity: positive}
  - {text: I cannot thank the team enough., polarity: positive}
  - {text: We can't praise the nurses highly enough., polarity: positive}
  - {text: I could not agree with you more., polarity: positive}
  - {text: I can't recommend it any more., polarity: negative}
  - {text: Never had she known such joy., polarity: positive, has: joy}
  - {text: I have never tasted anything so delicious., polarity: positive}
  - {text: I have never tasted anything delicious there., polarity: negative}
  - {text: I used to be so happy here., polarity: negative, has: sadness, lacks: joy}
requests and counterfactuals:
  - {text: Please make the staff more polite., polarity: negative}
  - {text: Please make the font bigger., polarity: negative}
  - {text: The seats could have been more comfortable., polarity: negative}
  - {text: The portions could be larger., polarity: negative}
  - {text: Needs more seasoning., polarity: negative}
  - {text: The bathroom should be cleaner., polarity: negative}
  - {text: The waiters need to be more attentive., polarity: negative}
  - {text: Would be nice if the wifi worked., polarity: negative}
  - {text: I wish the screen were wider., polarity: negative}
  - {text: There were not enough chairs., polarity: negative}
  - {text: It couldn't have been better., polarity: positive}
  - {text: Please send me the invoice., polarity: neutral}
  - {text: Please send more details., polarity: neutral}
  - {text: Please be kind., polarity: neutral}
  - {text: It would be great if you could send me the file., polarity: neutral}
  - {text: It should be warmer tomorrow., polarity: "neutral, positive"}
emotion words:
  - {text: I am so happy today., has: joy, polarity: positive}
  - {text: I trust her completely., has: trust}
  - {text: I am terrified of flying., has: fear}
  - {text: We were astonished., has: surprise}
  - {text: I feel so sad., has: sadness, polarity: negative}
  - {text: That is disgusting., has: disgust}
  - {text: I am furious., has: anger}
  - {text: I can't wait for the weekend., has: anticipation}
  - {text: I envy her., has: envy}
  - {text: I am sad and angry., has: "sadness, anger", lacks: envy}
  - {text: "😭", has: sadness}
  - {text: "see you there :)", polarity: positive}
  - {text: I especially like the keyboard., polarity: positive, via: like/v}
  - {text: i also like the screen, polarity: positive, via: like/v}
  - {text: I was disgusted by the way he treated his mother., polarity: negative, lacks: joy}
  - {text: It looks like a keyboard., polarity: neutral}
  - {text: People like us take the bus., polarity: neutral}
  - {text: The meeting is on Tuesday., polarity: neutral}
situations:
  - {text: Our old beagle died on Sunday., has: sadness, via: lose a pet}
  - {text: Our hamster passed away., has: sadness, via: lose a pet}
  - {text: I passed my driving test., has: joy}
  - {text: They cancelled our evening flight., polarity: negative}
  - {text: My flight got cancelled., polarity: negative}
  - {text: Someone stole my bike., has: anger}
  - {text: There was a hair in my soup., has: disgust}
  - {text: I lost the dog lead., lacks: joy}
idioms and slang:
  - {text: I am over the moon., has: joy}
  - {text: He really let us down., polarity: negative}
  - {text: That noise gets on my nerves., has: anger}
  - {text: this song slaps, polarity: positive}
  - {text: that movie was mid, polarity: negative}
  - {text: that trick was sick, polarity: positive}
  - {text: that solo was sick, polarity: positive}
  - {text: I feel sick., polarity: negative}
purposes and scales:
  - {text: The page doesn't load., polarity: negative}
  - {text: The kettle stopped boiling., polarity: negative}
  - {text: The battery life is long., polarity: positive}
  - {text: The queue was long., polarity: negative}
  - {text: The prices are high., polarity: negative}
  - {text: The quality is high., polarity: positive}
  - {text: The soup was cold., polarity: negative}
  - {text: The beer was cold., polarity: "neutral, positive"}
  - {text: The walls are thin., polarity: negative}
  - {text: The plot is unpredictable., polarity: positive}
  - {text: The steering is unpredictable., polarity: negative}
negation:
  - {text: Nobody enjoyed it., polarity: negative}
  - {text: It is hardly useful., polarity: negative}
  - {text: I don't think it is good., polarity: negative}
  - {text: It is not only fast but beautiful., polarity: positive}
  - {text: I couldn't be happier., polarity: positive, has: joy}
  - {text: He is not a great runner., polarity: negative}
  - {text: I am not angry., lacks: "anger, fear"}
shifters:
  - {text: The film lacks charm., polarity: negative}
  - {text: It failed to impress., polarity: negative}
  - {text: The pills cured my headache., polarity: positive}
  - {text: The pain is gone., polarity: positive}
degree and comparison:
  - {text: It is very good., above: It is good.}
  - {text: It is slightly annoying., above: It is annoying.}
  - {text: It is GOOD., above: It is good.}
  - {text: It is goooood., above: It is good.}
  - {text: It is good!!!, above: It is good.}
  - {text: The portions are far too small., polarity: negative}
  - {text: It is not good enough., polarity: negative}
  - {text: It could have been better., polarity: negative}
contrast and mood:
  - {text: The lobby is pretty but the rooms are filthy., polarity: negative}
  - {text: "Although it was slow, the food was wonderful.", polarity: positive}
  - {text: I expected it to be wonderful. It was awful., polarity: negative}
  - {text: I wish the staff were friendly., polarity: "negative, neutral"}
  - {text: "If the food is good, we will stay.", below: The food is good.}
  - {text: "Is the food good?", below: The food is good.}
  - {text: I used to love this place., polarity: "negative, neutral"}
  - {text: "They say it is great, but I hate it.", polarity: negative}
sarcasm, pronouns and senses:
  - {text: "Oh great, my flight got cancelled.", polarity: negative, lacks: joy}
  - {text: I just love being stuck in traffic., polarity: negative}
  - {text: We had a beagle. It died., via: lose a pet}
  - {text: She set up a trust fund., lacks: trust}
  - {text: We drove past the county fair., lacks: trust}
orders and advice:
  - {text: "Write a funny, charming story.", polarity: neutral, lacks: joy}
  - {text: Stay calm and be brave., lacks: joy}
  - {text: The report must be excellent., polarity: neutral}
  - {text: This must be the loveliest room., polarity: positive}
  - {text: Always be generous., polarity: neutral}
  - {text: Try the delicious soup., polarity: positive}
  - {text: Love the new logo., polarity: positive}
  - {text: Makes a great gift., polarity: positive}
  - {text: Never yell at the customers!, polarity: negative}
  - {text: Don't you ever threaten me!, polarity: negative}
words against readings:
  - {text: Our service was Great and the food came quickly., polarity: positive}
  - {text: I'd never known a feeling so painful., has: sadness}
  - {text: Don't be an idiot., polarity: negative}
  - {text: She had never known joy., polarity: negative, lacks: joy}
  - {text: I am dying., polarity: negative, lacks: joy}
  - {text: "Oh great, another delay.", polarity: negative, lacks: joy}
  - {text: "I don't think, given all that I've seen over the years, that this is a lovely seat.", polarity: negative}
  - {text: I found my passport in the washing machine., polarity: negative}
  - {text: I found my passport in the drawer., polarity: "neutral, positive", fails: The recogniser leans toward a mishap.}
denials that leave a thing standing:
  - {text: I can't take this agony any longer., polarity: negative}
  - {text: I cannot face another failure., polarity: negative}
  - {text: I can't live with the guilt., polarity: negative}
  - {text: I don't need more problems., polarity: negative}
  - {text: Nobody warned us about the terrible noise., polarity: negative}
  - {text: I can't get over how beautiful it is., polarity: positive}
  - {text: It never fails to delight., polarity: positive}
  - {text: It doesn't get better than this., polarity: positive}
  - {text: The noise did not bother me., polarity: "neutral, positive"}
  - {text: The room was neither dirty nor noisy., polarity: "neutral, positive"}
denials with no negator:
  - {text: It is too slow to be useful., polarity: negative}
  - {text: It stopped being fun., polarity: negative}
  - {text: It's difficult to recommend., polarity: negative}
  - {text: The film is too good to miss., polarity: positive}
which emotion:
  - {text: What a bad film., has: disgust, lacks: sadness}
  - {text: It tastes bad., has: disgust}
  - {text: The film was sad., has: sadness, lacks: disgust}
  - {text: The remark stung Harding to fury., has: anger, lacks: joy}
  - {text: The blow stung him to rage., has: anger, lacks: joy}
  - {text: I burst into tears when I got the job., has: joy, lacks: sadness}
  - {text: She wept when her son came home safe., has: joy, lacks: sadness}
  - {text: I cried when she said no., has: sadness, lacks: joy}
exclamations and manners:
  - {text: By Jove!, has: surprise}
  - {text: Great Scott!, has: surprise, lacks: joy}
  - {text: Upon my word!, has: surprise}
  - {text: Egad!, has: surprise, lacks: anger}
  - {text: Pshaw!, has: disgust}
  - {text: Hahahahahaha, has: joy}
  - {text: lolololol, has: joy}
  - {text: "I'd like a ticket, please.", polarity: neutral, lacks: joy}
  - {text: It's best to call first., polarity: neutral}
