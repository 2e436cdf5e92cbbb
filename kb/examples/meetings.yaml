# Sentences in which each situation of meetings holds.
source: model-written
examples:
  see someone after a long time: |
    I hadn't laid eyes on my cousin in twelve years, and there she was.
    We met again after all that time and couldn't stop smiling.
    saw my old teacher today for the first time since school
    After so long an absence, he clasped the old man's hands.
    When my aunt came back from overseas after many years.
    It's been far too long, come here and let me look at you!
    I visited my old nanny and she knew me at once.
    Three years of calls and at last we were in the same room.
  be parted from someone: |
    They put us in different homes and I never saw him again.
    We had to go our separate ways at the border.
    hate being so far from my favourite person
    The two were torn from each other at the quayside.
    When I had to leave someone very dear to me.
    They came and took my dog away.
    She's on one side of the world and I'm stuck on the other.
    We were kept apart for the whole of that year.
  see someone treated badly: |
    They spoke to that poor man as if he were dirt.
    I watched the guard shove her out of the door.
    the way they treat him makes my blood boil
    The girl was used harshly by everyone in the house.
    When I saw a classmate being handled roughly for no reason.
    She's so cruel to her assistant.
    They left him standing in the rain and laughed.
    Nobody should be dealt with the way she was.
  see a drunk make a scene: |
    A drunk was bawling at passers-by and kicking bins.
    He got up, plastered, and grabbed the microphone from the bride.
    wasted guy is trying to fight the bus
    The sot stood in the square roaring oaths.
    When an intoxicated man started smashing glasses at the party.
    She was hammered and screaming at the bouncers.
    A boozed-up passenger had to be dragged off, swearing.
    Some drunkard staggered in and disrupted the service.
  wait at arrivals for someone: |
    The board says landed and I'm watching the doors.
    I'm on the platform with a sign and her train is two minutes away.
    at the airport, any second now!!
    He craned over the crowd for the first sight of her.
    Every time the doors slide open I think it's them.
    We got here an hour early with balloons.
    She's just texted that she's at baggage claim.
    The ferry is coming round the headland with my brother on it.
  meet a personal hero: |
    I shook hands with the author who made me want to write.
    She signed my record and asked my name.
    just met my idol and he was so nice, i'm shaking
    The boy stood speechless before the great player himself.
    When I got to talk to the scientist I'd admired for years.
    I had her poster on my wall and today we had a photo together.
    I actually shared a lift with my favourite actor.
    Twenty years a fan and I finally got to thank him.
  have a good chat with a stranger: |
    The woman next to me on the train told me her life story and the hours flew.
    I got talking to an old man on a bench and left smiling.
    had the loveliest conversation with my cab driver
    The two travellers talked like old friends and never learned each other's names.
    We bonded in the queue over our dogs.
    A chap at the bar and I put the world to rights.
    Ten minutes with a stranger at the launderette made my day.
    When I struck up a delightful talk with a fellow passenger.
  sit through an awkward silence: |
    Nobody spoke and you could hear the forks.
    I told my joke and there was not a sound.
    stuck in the lift with my boss and nothing to say
    They sat on, each hunting for a remark, while the clock ticked.
    We'd done the weather and there was still an hour to go.
    After what she said, we all stared at our plates.
    We said goodbye and then walked the same way, wordless.
    The pause went on so long my ears burned.
  be cornered by a bore: |
    He talked at me about his gutters for forty minutes.
    I kept edging to the door and she kept going.
    trapped at a party hearing about someone's crypto
    The major began the story again, and there was no escape.
    I've now seen all three hundred of her holiday photos.
    My neighbour caught me at the gate with his ailments.
    When I was seated beside a man who droned on all through dinner.
    I said "anyway" five times and he didn't notice.
  just miss seeing someone: |
    I got to the station and her train had just pulled out.
    He was in town for one day and I only heard afterwards.
    missed you by five minutes, gutted
    She hurried to the quay, but the boat had sailed with him aboard.
    I called round and they'd left that morning.
    When I arrived too late to see my friend off.
    We were in the same airport and never managed to meet.
    She came by while I was out, and now she's flown home.
