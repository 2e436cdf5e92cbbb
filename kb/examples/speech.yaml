# Sentences in which each situation of speech holds.
source: model-written
examples:
  asking a question: |
    I wonder what's behind that door?
    So what happened next?
    ooh what's in the box
    "And who might she be?" he asked, leaning closer.
    How on earth do they get the ship inside the bottle?
    What's it like, living out there?
    Go on, what did he say?
  asking for a reason: |
    Why would you do that?
    How come nobody told me?
    but why though
    "What did you go there for?" she demanded.
    Why is this still here?
    What made him say such a thing?
    Could someone explain why it was changed?
  asking to be sure: |
    You did lock it, didn't you?
    Wait, this Friday?
    you're sure that's the right one?
    "You mean the whole house?" he said.
    So you're really going?
    That's what she said, is it?
    It is safe, isn't it?
  being unsure: |
    I don't really know what to make of it.
    Maybe, or maybe not, I can't tell.
    idk honestly
    She could not decide whether she had heard right.
    I'm in two minds about it.
    It's hard to say which he meant.
    I'm not certain this is the way.
  being sure: |
    I know it for a fact.
    There's no doubt in my mind.
    100% it's him
    She was certain of the road.
    It will definitely hold.
    Of course it's true.
    I'd bet my house on it.
  challenging someone: |
    Who do you think you are?
    Go on then, prove it.
    say that again, i dare you
    "And what do you mean to do about it?" he said.
    What's it to you?
    Oh yeah? Says who?
    You think you can do better?
  saying no: |
    No, I don't think so.
    Not really, no.
    nope, not for me
    She shook her head.
    That isn't what I wanted.
    I'm afraid the answer is no.
    It's not going to happen.
  looking ahead: |
    It won't be long now.
    Soon we'll know.
    next week is going to be a big one
    Tomorrow, she thought, it would begin.
    We'll see what the morning brings.
    One day I'll go there.
    By summer everything will be different.
  giving an order: |
    Get in the car, now.
    Put that down.
    move. go
    "Stand back from the door," he barked.
    Hurry up and get inside.
    Stay where you are.
    Hands where I can see them.
  being curt: |
    Whatever.
    Fine. Done?
    k.
    "That will be all," she said shortly.
    Not now.
    I heard you.
    Just get on with it.
  contradicting someone: |
    That's not what happened at all.
    No, you didn't.
    um, wrong
    "It was nothing of the kind," he said.
    Actually, it's the other way round.
    I never said that.
    You're mistaken there.
  forbidding something: |
    Don't you touch that.
    You are not to go there again.
    do NOT open it
    "I won't have it in this house," she said.
    Nobody leaves this room.
    You mustn't ever speak of it.
    Stay out of my study.
  refusing something: |
    I won't do it.
    Keep your money, I don't want it.
    not a chance, count me out
    He folded his arms and would not sign.
    I'm not going, and that's final.
    You can ask all you like.
    I'd sooner walk.
  being unable: |
    I just can't manage it.
    I tried, but it won't budge for me.
    can't do it, no matter what i try
    She could not reach, however she stretched.
    There's no way I can get there.
    It's beyond me.
    We haven't the strength to lift it.
  being obliged: |
    I have to go, there's no way round it.
    We've got to get this done by tonight.
    ugh i must finish this first
    He had no choice but to attend.
    I'm supposed to be there, like it or not.
    They're making us all reapply.
    I really need to ring them before it's too late.
  making a proposal: |
    Let's go and have a look!
    What if we tried it the other way?
    how about a road trip
    "Suppose we set out tonight," she said.
    Why don't we ask him ourselves?
    We could make a day of it.
    I say we give it a go.
  giving one's word: |
    I'll see to it, I promise.
    You'll have it back, honestly.
    i swear i will
    "Depend upon it," he said.
    Leave it with me.
    I guarantee it'll be ready.
    Trust me, I'll be there.
  giving advice: |
    If I were you, I'd wait.
    You ought to talk to her first.
    pro tip, get it in writing
    "You had better take the coast road," the old man told him.
    My advice is to sleep on it.
    It's worth asking for a second quote.
    Try not to rush it.
  making a guess: |
    He must have taken the other road.
    I bet it's her at the door.
    probably the cat again
    Perhaps, she thought, they had been delayed.
    It might be a key of some sort.
    At a guess, they've already gone.
    I suppose someone moved it.
  crying out: |
    Hey!
    Oh! Look out!
    aaah
    "Good heavens!" she cried.
    Whoa, whoa, whoa!
    Oi, you there!
    What the—!
  trailing off: |
    I just thought maybe...
    Well, if that's how it is...
    i mean... yeah...
    "We used to..." she began, and stopped.
    It's only that... never mind.
    If I'd known, then...
    Oh. I see...
  noting what is gone: |
    The old bakery isn't there any more.
    We don't do that now.
    nobody writes letters anymore
    Where the orchard had been there was only grass.
    There's none left.
    He no longer comes on Sundays.
    Those days are over.
  telling what happened: |
    And then the lights went out.
    Next thing I knew, he was standing there.
    so then she just gets up and leaves
    All at once the door swung open.
    I turned round and it had moved.
    Just then the phone rang.
    We'd barely sat down when someone knocked.
  feeling it in the body: |
    My stomach dropped.
    Her throat tightened.
    my heart is going so fast
    The hair rose on the back of his neck.
    My knees went weak.
    A chill ran down my spine.
    His mouth was suddenly dry.
  setting off: |
    Right, off we go!
    Bags in the boot and we're away.
    and we're on the road
    At first light they shouldered their packs and started.
    Here goes.
    Time to head out and see.
    The ropes were cast off and the voyage began.
  making a demand: |
    I want it back, today.
    You will tell me where he is.
    give me an answer. now
    "I insist on seeing the manager," she said.
    I expect this put right by Monday.
    Hand it over.
    We demand to be let in.
  meeting the unknown: |
    Something was moving out there.
    What is that thing?
    there's someone in the garden and idk who
    A shape she could not make out stood at the end of the passage.
    I'd never heard a sound like it.
    Who's there?
    We had no idea what lay beyond the door.
  noticing something: |
    Hang on, that wasn't there before.
    Oh, look, the light's on.
    huh, just spotted this
    He became aware that the window was ajar.
    Did you hear that?
    Something on the floor caught my eye.
    That's when I saw the second set of prints.
  asking after someone: |
    Are you all right?
    Is she hurt?
    hey you ok? you went quiet
    "What's the matter, child?" he asked.
    You look pale, do you need to sit down?
    Has anyone heard how he is?
    Did you get home safely?
  crying out against it: |
    No, no, no!
    Stop, please, don't!
    oh god no
    "Let go of me!" she cried.
    Not that, anything but that!
    Get it away from me!
    This can't be happening!
  finding it otherwise: |
    Oh, I thought it was locked.
    It turned out to be a different man altogether.
    huh so it's not a fruit
    She had expected a palace and found a cottage.
    I'd always assumed they were sisters.
    So it was Tuesday after all.
    Instead of a letter there was a key.
  going too far: |
    It's far too sweet.
    That was a bit much.
    way too loud in here
    He had overdone it, as usual.
    They've gone overboard with the rules.
    The speech ran on much longer than it needed to.
    There's such a thing as too many cushions.
  falling short: |
    It isn't quite big enough.
    It could have done with more flavour.
    not as good as it should be
    The fire gave too little heat for the room.
    It doesn't really do the job.
    I needed more than they gave.
    Close, but not up to standard.
  having reservations: |
    It's all right, I suppose, but still.
    I like it, although I'm not sold on the colour.
    hmm, mostly fine, with a few caveats
    He agreed, though not wholeheartedly.
    Yes, up to a point.
    It might work, but I have my doubts.
    Good in parts, mind you.
