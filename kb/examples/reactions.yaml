# Sentences in which each situation of reactions holds.
source: model-written
examples:
  think highly of something: |
    This is really good.
    What a brilliant piece of work.
    honestly one of the best ive ever come across
    The whole thing is superbly done.
    It does everything I need and does it well.
    Nothing else even comes close.
    They absolutely nailed it.
    That's awesome!
    A smart, warm and very satisfying film.
    Great product, works like a charm.
    You can't beat it.
    It puts all the others to shame.
  speak well of someone: |
    She is a wonderful person.
    You're a legend.
    He's one of the best we've ever had.
    i have so much respect for people who do this
    They really know what they're doing.
    What a class act.
    You did a great job.
    She has always been kind, honest and fair.
    We need more people like him.
    I was so impressed by how she handled it.
  find something beautiful: |
    That is gorgeous.
    You look lovely in that.
    aww how cute is he
    What a pretty little town.
    The colours are just stunning.
    She had the sweetest face he had ever seen.
    It's such a beautiful song.
  find it good enough: |
    It does the job.
    Not bad at all.
    pretty decent for what it is
    It was fine, and I'd have it again.
    Solid enough for everyday use.
    It wasn't as bad as people say.
    Fairly good on the whole.
  recommend it to others: |
    I'd recommend it to anyone.
    Do yourself a favour and go.
    if you get the chance, dont miss it
    You won't regret it.
    This is the place to go if you're in town.
    Look no further.
    Well worth a look.
  want more of it: |
    I could eat this every day.
    We went back the very next night.
    cant get enough of it
    I only wish I had found it sooner.
    I didn't want it to end.
    My only complaint is that there wasn't more.
    I'd do it all again in a heartbeat.
    We ordered a second one straight away.
  find it worth the trouble: |
    It was worth every minute of the wait.
    I'd drive two hours for this.
    worth every penny
    The climb pays off at the top.
    It's out of the way but you'll be glad you went.
    Best money I ever spent.
  find no fault: |
    I have no complaints at all.
    Never had a single problem with it.
    it did not disappoint
    I couldn't find anything wrong with the place.
    You can't go wrong with any of them.
    It hasn't let me down yet.
    There's nothing I would change.
    The food has never been bad here.
  side with someone: |
    I completely agree with you.
    You're absolutely right.
    this, exactly this
    That's a very fair point.
    Well said.
    I'm with her on this one.
    Couldn't have put it better myself.
  have faith in someone: |
    I trust him completely.
    I know she won't let me down.
    i believe in you
    I'd put my life in their hands.
    I left my keys with the neighbour without a second thought.
    We have always been able to depend on each other.
    I have never doubted my partner for a moment.
  feel sure of oneself: |
    I know I can do this.
    I walked in certain that I would pass.
    ive got this
    She had prepared so well that nothing could shake her.
    I'm confident we'll win.
    I felt ready for anything they might ask.
  give thanks: |
    Thank you so much for this.
    thanks, that really helps
    I really appreciate it.
    I'm so grateful for everything you've done.
    Cheers for sharing.
    That's very kind of you.
    I owe you one.
    Many thanks to the whole team.
  reassure someone: |
    Don't worry, it will be all right.
    You're not alone in this.
    hang in there, it gets better
    I'm here if you need me.
    There's nothing to be afraid of.
    Stay strong and look after yourself.
    It's not your fault.
  be glad of something: |
    I'm so happy about it.
    That's great news!
    this made my day
    Glad to hear it.
    She couldn't stop smiling.
    I was over the moon.
    We were delighted with how it turned out.
    yay, finally
    It put me in a good mood for the rest of the week.
    His face lit up.
  have a good time: |
    We had such a good time.
    I really enjoyed it.
    last night was so much fun
    It was one of the best days of my life.
    They laughed and played until it got dark.
    I'm having a blast.
    What a lovely weekend that was.
  be content with life: |
    Life is good.
    I have everything I need.
    feeling calm and at peace today
    She sat back, wanting nothing more.
    Things are going really well for me at the moment.
    I wouldn't trade this for anything.
  be fond of something: |
    I love this.
    It's my favourite by far.
    im obsessed with this show
    I really like the way it sounds.
    He has always had a soft spot for the place.
    Big fan of these.
    I adore old bookshops.
  hold someone dear: |
    I love you so much.
    She means the world to me.
    my kids are my whole heart
    He looked at her with great tenderness.
    I'm so lucky to have you in my life.
    I care about them more than anything.
  find something funny: |
    That's hilarious.
    haha that cracked me up
    I laughed so hard I cried.
    lol this is too good
    We couldn't stop giggling.
    It still makes me chuckle.
    Funniest thing I've seen all week.
    They all burst out laughing.
  be proud of someone: |
    I'm so proud of you.
    I could not be prouder of my daughter.
    look how far hes come, thats my boy
    Her chest swelled as they called his name.
    I'm proud of myself for sticking with it.
    We tell everyone what she has achieved.
  congratulate someone: |
    Congratulations!
    Well done, you earned it.
    congrats on the new job
    Good for you!
    I'm so pleased for you both.
    Way to go, keep it up.
  wish someone well: |
    Good luck tomorrow!
    Happy birthday, have a wonderful day.
    hope you feel better soon
    Wishing you all the best.
    Have a great trip.
    Enjoy every minute of it.
    Merry Christmas to you and yours.
  welcome a suggestion: |
    That sounds great.
    What a good idea!
    yes please, id love to
    Perfect, count me in.
    That would be wonderful.
    I'd be delighted.
    Great, let's do it.
  be spared the worst: |
    Luckily nobody was hurt.
    The dog didn't die after all.
    thank goodness nothing was stolen
    I didn't lose my job in the end.
    The parcel wasn't damaged.
    We didn't miss the flight.
    It turned out not to be broken.
    The house never flooded.
    I did not fail the exam.
    It doesn't hurt any more.
    The app hasn't crashed since.
    They didn't charge us for it.
    We never had to wait.
    There were no bugs in the room.
    What a relief that was.
  be eager for something: |
    I can't wait!
    I'm really looking forward to it.
    so excited for next week
    Bring it on.
    She could hardly sit still for thinking of it.
    This is going to be amazing.
  hope it happens: |
    I really hope it works out.
    Fingers crossed.
    hopefully next year will be better
    I'm praying that they say yes.
    With a bit of luck we'll hear by Friday.
    He still hoped that she would come.
    I'm hoping to get the promotion.
  think poorly of something: |
    This is really bad.
    What a load of rubbish.
    worst one ive ever tried
    The whole thing is a mess.
    It's poorly made and badly thought out.
    I didn't like it at all.
    That sucks.
    A clumsy, lifeless and pointless film.
    It just isn't any good.
    This place is a joke.
    I can't think of one good thing to say about it.
    The service was not great.
  find it mediocre: |
    It was nothing special.
    meh
    Average at best.
    I wasn't impressed.
    Nothing to write home about.
    It was edible, I suppose.
    I don't see what the fuss is about.
    It leaves a lot to be desired.
  have had better elsewhere: |
    I've had better from a vending machine.
    You'd do better at the place across the road.
    couldve made it better at home
    The old version was far nicer.
    There are plenty of better options for the money.
    It used to be so good.
    The best part was leaving.
    A child could have done a neater job.
  liken it to something bad: |
    It tasted like wet cardboard.
    The place looks like a prison canteen.
    sounds like a cat in a washing machine
    It's about as useful as a chocolate teapot.
    You could sole a shoe with that steak.
    It makes an expensive paperweight.
    It was like watching paint dry.
  want no more of it: |
    Never again.
    Once was more than enough.
    wouldnt take it if it was free
    I'd rather go hungry than eat there.
    Save your money.
    I wish we had stayed at home.
    Don't bother.
    We won't be rushing back.
  object to an idea: |
    That's just wrong.
    I don't think that's a good idea at all.
    no, thats not how any of this works
    That argument is nonsense.
    They should never have allowed it.
    I strongly disagree.
    This policy will do more harm than good.
    That is not okay.
  have expected better: |
    I expected so much more.
    What a disappointment.
    really wanted to like it
    It's a shame, it could have been great.
    I had high hopes and they came to nothing.
    That's too bad.
    I wish it had been better.
    I thought it would be bigger than this.
  go without what was wanted: |
    I didn't get it in the end.
    We never got to see it.
    nobody came
    They didn't even offer us water.
    It still hasn't happened.
    She didn't win anything.
    I wasn't invited.
    I wish I could afford one.
    If only we had more time.
  mock a nuisance with praise: |
    Oh great, another delay.
    Just love being woken at five by a drill.
    thanks a lot for losing my bag, really
    Wonderful, it's raining and I have no coat.
    Nothing beats sitting in traffic for two hours.
    Brilliant, the printer has jammed again.
    Because that worked so well last time.
    So nice of them to tell us after we'd paid.
    yay, working all weekend
    Top marks for making us wait an hour for cold soup.
    Exactly what I needed today, a flat tyre.
    Well done on breaking the one feature that worked.
    How thoughtful of you to leave me the washing up.
    I just adore being ignored.
  be irritated by something: |
    That's so annoying.
    It really gets on my nerves.
    ugh why do people do this
    It bugs me every single time.
    Oh, for goodness' sake.
    He rolled his eyes and sighed loudly.
    damn it
    I was pretty cross about it.
  be at the end of one's patience: |
    I've had enough of this.
    I'm sick and tired of it.
    how many times do i have to ask
    This is ridiculous.
    Are you kidding me?
    I can't put up with it any longer.
    It's so frustrating I could scream.
  be furious with someone: |
    I am so angry with him.
    How dare they!
    absolutely fuming right now
    It makes my blood boil.
    She slammed the door and stormed off.
    I will never forgive them for this.
    He clenched his fists, white with rage.
    what the hell is wrong with you
  hurl an insult: |
    You're an idiot.
    go to hell
    What a stupid, useless moron.
    Screw you.
    You pathetic little liar.
    he is such an asshole
    Fuck off.
  tell someone off: |
    Stop that right now!
    Shut up and leave me alone.
    mind your own business
    Don't you ever speak to me like that.
    Get out of my house.
    This is all your fault.
    You never listen to a word I say.
  threaten someone: |
    You'll pay for this.
    Touch it again and I'll break your arm.
    i swear im going to kill him
    You'll be sorry you ever met me.
    I could punch somebody.
    Do that once more and see what happens.
  look down on someone: |
    These people are clueless.
    He's a fraud and a coward.
    imagine being that dumb
    She curled her lip at him.
    They should be ashamed of themselves.
    What a bunch of hypocrites.
    I have no respect for anyone who does that.
  loathe something: |
    I hate this.
    I can't stand the place.
    god i despise mondays
    She detested everything about it.
    There's nothing I hate more.
    I really dislike that sort of thing.
  be sickened by something: |
    That's disgusting.
    ew, gross
    It made me want to throw up.
    She turned away, gagging.
    The thought of it makes my skin crawl.
    What a vile thing to see.
  feel low: |
    I feel so sad.
    I've been really down lately.
    everything feels empty and pointless
    Her heart was heavy.
    It hurts so much.
    That's so depressing.
    I'm not happy any more.
    He hung his head and said nothing for the rest of the day.
    My heart sank.
  be reduced to tears: |
    I cried all night.
    Tears ran down her face.
    cant stop crying
    He broke down and sobbed.
    My eyes welled up and my throat closed.
    She wept into her pillow.
  feel worn out: |
    I'm exhausted.
    so tired i can barely stand
    I have nothing left in the tank.
    He dragged himself home, drained.
    My whole body feels like lead.
  feel for someone: |
    I'm so sorry to hear that.
    Poor thing.
    my heart goes out to the family
    That must be so hard for you.
    I feel terrible for him.
    I'm sorry you had to go through that.
  miss someone or something: |
    I miss you.
    It's not the same without her.
    really missing home today
    I wish he were still here.
    She longed to see them again.
    I miss how things used to be.
  want what another has: |
    I'm so jealous.
    Why does she get everything and I get nothing?
    wish that was me
    My friend bought the car I've always wanted.
    He eyed his neighbour's new house with envy.
    Everyone else is on holiday and I'm stuck here.
  feel guilty about it: |
    I feel awful about what I did.
    It was my fault and I know it.
    i shouldnt have done that
    I still feel bad for letting her down.
    He couldn't forgive himself.
    I regret it every day.
  feel foolish before others: |
    I was so embarrassed.
    I wanted the ground to swallow me.
    well that was awkward
    Her cheeks burned as everyone stared.
    I felt like a complete fool.
    I'm ashamed to show my face there.
  worry about what may happen: |
    I'm really worried about it.
    What if something goes wrong?
    so nervous about tomorrow
    I'm afraid we won't make it.
    She lay awake, fearing the worst.
    I don't know what I'm going to do.
    I'm dreading it.
    This could end very badly.
  be badly frightened: |
    I was terrified.
    That's so scary.
    scared me half to death
    She froze, too frightened to breathe.
    I have never been so afraid in my life.
    I panicked and ran.
    Help, somebody, please!
  be under strain: |
    I'm so stressed.
    It's all too much at the moment.
    i cant cope with all this
    The pressure is getting to me.
    He felt he was drowning in it all.
    I'm barely holding it together.
  warn of danger: |
    Look out!
    That's really dangerous.
    get away from there, its not safe
    Somebody is going to get killed.
    Run, it's coming!
    Be careful, it could collapse at any moment.
  can hardly believe it: |
    I can't believe it!
    Wow, I had no idea.
    wait, what? no way
    Really? You're joking!
    Her jaw dropped.
    I was completely taken aback.
    Oh my god, is that true?
    Well, I didn't see that coming.
  be struck by something odd: |
    That's strange.
    It was the weirdest thing.
    huh, thats never happened before
    Something about it seemed off.
    How very odd.
    It was a bizarre thing to see there.
  fail to understand: |
    I'm so confused.
    I don't get it at all.
    what on earth is that supposed to mean
    She stared at it, baffled.
    I can't work out why anyone would do that.
    You've completely lost me.
  be overjoyed: |
    This is the best day of my entire life!
    I am over the moon, I can't stop smiling.
    YES YES YES we did it!!!
    so happy i could burst
    We were jumping up and down and screaming with joy.
    Her heart was so full that she could not speak for happiness.
    I have never been this happy.
    Absolutely thrilled, what wonderful news.
  greet someone warmly: |
    It's so nice to see you again.
    Very glad to meet you.
    good morning lovely people
    Welcome, we're delighted to have you here.
    It was a pleasure talking with you.
    How lovely to hear from you after all this time.
    Come in, come in, make yourself at home.
  remember it fondly: |
    Those were the days.
    This song takes me straight back to the summers at my grandparents'.
    I still smile when I think of that trip.
    found my old school photos, so many memories
    We used to sit on that wall for hours, and I wouldn't trade it.
    The smell of it reminded her of the kitchen of her childhood.
    Ah, I grew up on this show.
  feel relief: |
    Phew, thank goodness for that.
    What a weight off my mind.
    I can finally breathe again.
    so glad thats over with
    Oh good, I thought I had lost it.
    He let out a long breath, and his shoulders dropped.
    That's one less thing to worry about.
  be amazed at how good it is: |
    Wow, this is incredible!
    I was completely blown away.
    how is anyone this talented
    I never imagined it could be so good.
    My jaw hit the floor when she started singing.
    It went far beyond anything we had expected.
    That is the most astonishing thing I've ever tasted.
  urge someone to take heart: |
    Keep going, you've got this.
    Don't give up, better days are coming.
    Believe in yourself and the rest will follow.
    hang in there mate it gets easier
    Never let fear stop you from chasing your dreams.
    Chin up, you'll get it next time.
    Every setback is a chance to start again.
  look on the bright side: |
    Things can only get better from here.
    I have a good feeling about this year.
    At least we learned something, and tomorrow is a new day.
    staying positive, it will all work out
    I'm sure we'll find a way.
    The future looks bright for this team.
    It's a small step, but we're heading the right way.
  feel uneasy: |
    Something about this doesn't feel right.
    I'm a little nervous about it, to be honest.
    kinda creeped out ngl
    She glanced at the door again and shifted in her seat.
    I'm not entirely comfortable leaving it there.
    It gave me a funny feeling in my stomach.
    The silence was beginning to get to him.
  distrust someone: |
    I don't believe a word he says.
    That sounds like a scam to me.
    something fishy going on there
    I wouldn't trust them with a houseplant.
    She eyed the stranger and kept her hand on her purse.
    What are they hiding?
    Those five-star reviews look bought.
  be devastated: |
    My whole world has fallen apart.
    I am completely heartbroken.
    i cant stop sobbing it hurts so much
    Nothing will ever be the same, and I can't bear it.
    He sank to the floor, crushed by the news.
    It has destroyed me.
    I have never known pain like this.
  lose heart: |
    What's the point in even trying any more?
    Nothing I do ever works out.
    i give up on everything honestly
    I can't see any way out of this.
    She no longer believed that things would change.
    Every day is the same and it's never going to get better.
    I'm a failure and I always will be.
  expect the worst: |
    This is not going to end well.
    Knowing my luck it will pour all week.
    we are so getting relegated
    I just know I've failed it.
    They'll never fix it, they never do.
    The way things are going, there'll be no jobs left.
    It's only going to get worse.
  regret a choice: |
    I wish I had never agreed to it.
    I should have listened to my mother.
    why did i ever quit that job
    If only I had called him back.
    Looking back, selling the house was a mistake.
    I'm kicking myself for not booking sooner.
    He would have given anything to unsay those words.
  say sorry: |
    I'm so sorry, that was my fault.
    Please forgive me, I didn't mean it.
    my bad, should have checked first
    I owe you an apology.
    We are very sorry for the trouble that we caused.
    I feel awful for keeping you waiting.
    I apologise for what I said last night.
  be cross about something: |
    It makes me so mad.
    I'm still angry about what happened.
    this really pisses me off
    How dare they do that without asking?
    She slammed the drawer and glared at him.
    I am not happy about this at all, and I told them so.
    That is simply not acceptable.
  denounce someone's conduct: |
    They should be ashamed of themselves.
    What the council has done is a disgrace.
    these people lie and steal and nobody holds them to account
    He belongs in prison for that.
    It is outrageous that they get away with it.
    Shame on you for treating your staff like this.
    What kind of person does that to a child?
  swear in frustration: |
    Oh for God's sake.
    Damn it, not again!
    ffs why wont this thing work
    Argh, you have got to be kidding me.
    Bloody hell, I've done it wrong again.
    fuck this stupid printer
    Ugh, come on!
  scoff at something: |
    What a joke.
    Oh please, as if that would ever work.
    lol imagine actually believing this
    That's the dumbest idea I've heard all year.
    And they call that journalism.
    Yeah, right, and I'm the king of Spain.
    He snorted and tossed the plan aside.
