# Dealing with a company: phone lines, replies, staff manners, refunds, accounts and complaints.
source: model-written
classes:
  support desk: customer service, customer support, tech support, support team, helpdesk, help desk, helpline, call centre, call center
situations:
  # Getting through
  company is out of reach: {is: poor service, judges: service, feel: -0.55 anger 0.65 sadness 0.15}
  be kept on hold: {is: company is out of reach, was: sit in a call queue, say: on hold for <time span>; <time span> on hold; still on hold; keep|leave me on hold; on hold forever; hold music; high call volume; number <number> in queue; hour wait time; your call be important}
  be cut off on the phone: {is: company is out of reach, say: hang up on me; disconnect my call; call get disconnected|dropped; agent end chat; get hung up on}
  nobody answers the line: {is: company is out of reach, say: nobody answer phone; not one answer phone; phone just ring; can not get through to; line be always busy}
  reach only a machine: {is: company is out of reach, say: can not reach|get human; can not speak|talk to human|person; automated system|menu|loop; stuck with bot|chatbot; talk to robot}
  find no way to make contact: {is: company is out of reach, say: not way to contact|reach; not phone number to call; can not reach <support desk>; mailbox be full}
  be passed from desk to desk: {is: company is out of reach, say: transfer me again; transfer me <number> times; pass|bounce me around; give me runaround; from pillar to post; transfer me to another department}
  call again and again: {is: company is out of reach, say: call <number> times; call multiple|several times; third|fourth|fifth time calling; <time span> on phone with <support desk>}
  repeat the whole story: {is: company is out of reach, say: have to repeat myself; explain everything again; explain all over again; ask same questions again}
  # Silence
  company stays silent: {is: being ignored, judges: service, feel: -0.5 anger 0.6 sadness 0.2}
  get no reply from a company: {is: company stays silent, say: still not response|reply; not respond|reply to my email|complaint; ignore my email|complaint; email go unanswered; <support desk> not respond|reply}
  promised call never comes: {is: company stays silent, say: not call me back; nobody call back; still wait for call|callback; nobody get back to me; not get back to me; not follow up}
  get a form reply: {is: company stays silent, say: canned|scripted|generic|automated response|reply; copy and paste response|reply|answer; read from script}
  ticket is closed unsolved: {is: company stays silent, say: close my ticket|case without; mark as resolved but; still not resolved|fixed; issue remain unresolved}
  be left uninformed: {is: company stays silent, say: nobody tell us anything; not explanation; not announcement; zero communication; keep us in dark}
  desk is unattended: {is: company stays silent, say: nobody at desk|counter|gate|reception; not one at desk|counter|gate|reception; not agent at gate|counter; not staff in sight}
  get no apology: {is: company stays silent, say: not apology; not even apologize|apologise; not even sorry; without apology}
  # Manners
  staff discourtesy: {is: poor service, feel: -0.65 anger 0.7 disgust 0.3 disapproval 0.4}
  staff roll their eyes: {is: staff discourtesy, say: <staff> roll one's eyes; <staff> sigh|smirk|scoff|huff; give me attitude; <staff> have attitude}
  staff raise their voice: {is: staff discourtesy, say: <staff> snap|swear|<shouting verb> at; <staff> argue with me; <staff> talk over me}
  staff talk down: {is: staff discourtesy, say: <staff> talk down to; <staff> laugh at me; <staff> lecture me; treat me like number|cattle|nuisance}
  staff shrug it off: {is: staff discourtesy, say: <staff> shrug; <staff> walk away; say nothing they can|could do; say not their problem; refuse to help}
  staff chat among themselves: {is: staff discourtesy, say: chat among|amongst themselves; <staff> play on phone; <staff> not look up; not acknowledge|greet me; <staff> ignore me}
  customer gets the blame: {is: staff discourtesy, say: <staff> blame me; blame customer; <staff> accuse me; claim user error}
  manager will not come: {is: staff discourtesy, say: refuse to get|transfer manager|supervisor; not manager|supervisor available; refuse to give one's name}
  be refused service: {is: staff discourtesy, say: refuse to serve me; refuse me service; ask us to leave; turn us away}
  # Wrong answers
  company misleads: {is: poor service, feel: -0.6 anger 0.7 disgust 0.2}
  get conflicting answers: {is: company misleads, feel: -0.5 anger 0.55 surprise 0.3, say: different answer|story every|each time; conflicting information|answers; tell me something different}
  get wrong information: {is: company misleads, say: give me wrong|incorrect|false information|info; <staff> lie to me; misinform me}
  staff know nothing: {is: company misleads, say: <staff> have not idea|clue; can not answer simple|basic question; nobody know anything; not answer my question}
  company breaks its word: {is: company misleads, say: not honour|honor guarantee|promise|quote; go back on quote|offer; empty promises; not what I be quoted}
  companies blame each other: {is: company misleads, say: pass buck; tell me to contact manufacturer|seller|courier; hide behind policy; point to fine|small print}
  engineer misses the appointment: {is: poor service, say: technician|engineer not show|come|arrive; technician|engineer not turn up; cancel my appointment without; wait all day for technician|engineer}
  repair does not hold: {is: poor service, say: come back with same problem|fault; still broken after repair; third repair; come back unrepaired}
  # Money back
  redress refused: {is: unfair treatment, judges: service, feel: -0.65 anger 0.75 disgust 0.2}
  refund is refused: {is: redress refused, say: <refusing verb> refund; refuse to refund; not refund; not give my money back}
  refund never comes: {is: redress refused, say: still wait for refund; where be my refund; not receive refund; chase refund; refund take weeks|months}
  be offered only a voucher: {is: redress refused, say: only offer voucher|credit|coupon; store credit only; voucher|credit instead of refund; not compensation}
  warranty is not honoured: {is: redress refused, say: not honour|honor warranty; not covered by|under warranty; void my warranty; just out of warranty; right after warranty expire}
  return is refused: {is: redress refused, say: refuse return|exchange; not accept return; not take it back; return window close}
  claim is turned down: {is: redress refused, say: <refusing verb> my claim; insurance|insurer not pay|cover; insurance|insurer refuse}
  be charged to make a change: {is: poor value, say: cancellation|change|termination fee; charge me to change|cancel; not waive fee}
  # Accounts
  account mishandled: {is: poor service, feel: -0.6 anger 0.7 fear 0.15}
  cannot cancel a subscription: {is: account mishandled, say: not let me cancel; impossible to cancel; can not cancel; jump through hoops}
  be billed after cancelling: {is: account mishandled, say: charge|bill me after I cancel; still charge|bill me; keep charging|billing me; renew without my permission|consent}
  bill is wrong: {is: account mishandled, say: billing error|mistake; bill be wrong; bill be higher than quoted; my bill double}
  be signed up unasked: {is: account mishandled, say: sign me up without; change my plan without; enrol|enroll me without}
  service is cut off: {is: account mishandled, say: cut off my service; disconnect|suspend my service; freeze|close my account without; freeze my funds}
  be chased for a paid bill: {is: account mishandled, say: send me to collections; bill I already paid; late fee even though}
  loyalty points vanish: {is: account mishandled, say: my points|miles expire|disappear; not credit my miles|points; only for new customers}
  be pestered by sales calls: {is: inconsiderate behaviour, say: spam|sales|telemarketing calls; spam me with; can not unsubscribe; bombard me with emails|calls}
  # The customer acts
  customer has had enough: {is: poor service, feel: -0.7 anger 0.7 disgust 0.35 disapproval 0.5}
  take one's custom elsewhere: {is: customer has had enough, say: take my business|money|custom elsewhere; you lose customer; switch to competitor; switch providers|carriers|airlines|banks}
  vow never to return: {is: customer has had enough, say: not fly|shop|order|book again; not use <something> ever again; last time I fly|shop|order|book; first and last time; not be coming back}
  lodge a complaint: {is: customer has had enough, say: file|lodge|make complaint; demand refund; ask|demand to speak to manager; escalate my complaint}
  call in the regulator: {is: customer has had enough, say: report to ombudsman|bbb; contact trading standards; dispute charge; file chargeback; small claims court}
  # Served well
  prompt attention: {is: good service}
  get straight through: {is: prompt attention, say: answer on first ring; not hold time; speak|talk to real person|human; get straight through}
  get a quick reply: {is: prompt attention, say: respond|reply within minutes|hour; quick|prompt|fast response|reply; get back to me quickly|immediately; respond|reply right away}
  be called back as promised: {is: prompt attention, say: call me back within; call back as promised; follow up to make sure; call to check on}
  be kept informed: {is: prompt attention, say: kept me informed|updated|posted; kept me in loop; regular updates}
  problem is solved at once: {is: prompt attention, feel: 0.65 trust 0.6 joy 0.5, say: <mending verb> my issue|problem; sort it out in minutes; fix it on spot; take care of it right away; get it sorted}
  engineer comes on time: {is: prompt attention, say: technician|engineer arrive on time; technician|engineer come same day; same day appointment|repair}
  personal attention: {is: good service, feel: 0.65 trust 0.65 joy 0.45}
  staff go out of their way: {is: personal attention, say: go above and beyond; go extra mile; go out of one's way; bend over backwards; nothing be too much trouble}
  staff explain each step: {is: personal attention, say: walked|talked me through; answer all my questions; take time to explain|listen; <staff> explain everything}
  staff stay until it is done: {is: personal attention, say: stay on line|phone until; stay late to help; stay open for us}
  staff greet with a smile: {is: personal attention, say: greet me with smile; service with smile; greet me by name; make me feel welcome|valued}
  staff know their trade: {is: personal attention, say: know one's stuff; know products inside out; know exactly what to do}
  staff advise against their own profit: {is: keeping faith, say: recommend cheaper option; mechanic tell me I not need; charge less than quoted; stick to quote}
  staff return lost property: {is: keeping faith, feel: 0.7 trust 0.7 joy 0.55, say: <staff> find|return my <valuables>; mail|post it back to me; hand in my <valuables>}
  commend a member of staff: {is: personal attention, say: deserve raise|promotion|medal; credit|asset to company; shout out to <staff>; kudos to}
  # Amends
  company makes amends: {is: good service, feel: 0.55 trust 0.5 joy 0.45}
  get a refund: {is: company makes amends, say: give|issue me full refund; refund me immediately|promptly; refund come through; get my money back; refund without question}
  get a replacement: {is: company makes amends, say: send replacement right away; replace it free; replace it immediately; not questions asked; honour|honor warranty}
  fee is waived: {is: company makes amends, say: waive fee|charge; reverse charge; not charge me penny|dime; at not extra cost|charge}
  get a goodwill gesture: {is: company makes amends, say: gesture of goodwill; goodwill gesture|credit; credit my account; compensate me; give me bonus miles|points}
  company owns its error: {is: company makes amends, say: own up to mistake|error; make it right; put things right; manager apologize|apologise personally}
  staff bend a rule: {is: company makes amends, say: make exception for me; replace it even though; let me change for free}
  claim is paid: {is: company makes amends, say: approve|pay my claim; insurance pay out; insurance cover everything}
  bill is lowered: {is: company makes amends, say: lower|reduce my bill; move me to cheaper plan; loyalty discount}
  wait on a support case: {is: awaiting news, feel: -0.1 anticipation 0.5, say: open|submit support ticket; any update on my case|claim|ticket; case be under review}
  # Counters and workshops
  be sent away for paperwork: {is: hassle, say: send me to another window|counter; fill out same form again; lose my paperwork|application}
  be sold needless repairs: {is: being cheated, say: unnecessary repairs; charge for work not done; mechanic overcharge|lie}
  haircut is not as asked: {is: poor service, feel: -0.6 sadness 0.5 anger 0.5, say: cut off too much hair; hairdresser|stylist|barber butcher; hair turn orange|green}
  cleaner spoils a garment: {is: poor service, say: dry cleaner lose|ruin|shrink; tailor ruin; come back with stain}
  be lent one meanwhile: {is: company makes amends, say: give me loaner; give me courtesy car; put us up in hotel}
  # Known by their example sentences
  staff are rude: {is: staff discourtesy}
  staff are unhelpful: {is: poor service}
  staff are friendly: {is: personal attention}
  staff are helpful: {is: good service}
  staff are slow: {is: poor service, feel: -0.5 anger 0.55 disapproval 0.3}
  company is disorganised: {is: poor service}
  agent cannot be understood: {is: poor service, feel: -0.4 anger 0.45 surprise 0.15}
  staff show sympathy: {is: personal attention}
  snap at a member of staff: {is: own wrongdoing}
