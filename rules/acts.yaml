# What a text does, apart from what it feels. An act is there if one of its signs is, in the writer's own words.
# `say` gives phrasings, which a denial of their clause cancels, and `unless` those that overlap and spoil one.
# `modality` and `subject` (writer, reader or none) ask of the clause, and `sentence` names a feature of the sentence.
question:
  - {sentence: question}
request:
  - say: please; kindly
    unless: pleased|pleases|pleasing; to please; as|if you|they|she please; will|would|can|not please <someone>; very|so kindly; kindly <something>; <someone> kindly
  - say: can|could|would|will you please|kindly; can|could|would|will you|someone|somebody|anyone <action>; can|could|may me have|get|borrow|speak; would you mind
    sentence: question
    unless: you believe|imagine|like|rather|be|ever|think
  - say: <action>; do not <action>
    modality: request
    subject: none
    unless: thank|love|hope|like|hate|wish|bless|congrats|guess|feel|want|need|got|miss|enjoy|imagine|fuck|damn|have; do not know|think|like|care|understand|see|feel|want|have|get|mind|remember; come on
  - {say: you must|should <action>; you need|have|ought to, unless: you must|should be|have}
  - {say: me would like|appreciate; me would be grateful; me want|need you to; me demand|request; me want|need|expect a|an refund|replacement|explanation|apology|answer; me want|need|expect a full refund; me want my money back, unless: would like to thank|say|think|apologise|apologize}
thanks:
  - say: thank you; thanks; cheers; much obliged|appreciated; to thank; me thank; me appreciate; me am|are grateful|thankful; can not thank; ta
    unless: thanks to; no thanks; no thank you; give|gave thanks; would appreciate; me appreciate that; the|loud|their cheers; cheers <someone> up
  - {say: many|big|special|huge|heartfelt|sincere|my thanks to}
apology:
  - say: sorry; me apologise|apologize; to apologise|apologize for; apologies; forgive me; pardon me; my bad; me regret the|any
    unless: feel sorry; sorry to hear|see|say|learn; sorry for your loss; sorry excuse|state|sight|mess; say sorry; not sorry; she|you|they be sorry; will be sorry; no|their|her apologies; sorry me ever|bought|chose|went
threat to leave:
  - say: >-
      me will cancel|switch|unsubscribe|uninstall; me will be cancelling|canceling|switching|uninstalling; me am|are cancelling|canceling|switching|unsubscribing|uninstalling;
      me am|are going|about to cancel|switch|unsubscribe|uninstall|quit|resign; me will have to cancel|switch|quit|resign; me will quit|resign;
      me am|are thinking|considering of|about cancelling|switching|leaving|quitting; me am|are considering cancelling|switching|leaving|quitting
    unless: switch on|off; switch <something> on|off; cancel the|my|our meeting|appointment|lunch|dinner|call|party|class|alarm; quit smoking|drinking
    subject: writer
  - say: >-
      take my business|custom|money elsewhere; will go|shop|look|bank elsewhere; close|closing|cancel|cancelling|delete|deleting my account|subscription|membership|contract|policy;
      or me will leave; or me am|are leaving|gone; move|moving|switch|switching to another|different provider|bank|supplier|company|carrier|insurer
    subject: writer
    time: present, future
  - say: >-
      will not be back|returning|renewing; will not be coming|going back; will not renew|return; will not come|go back; not coming|going back; not renewing;
      will not shop|order|buy|fly|stay|use|eat|book here|there|again; will not be shopping|ordering|buying|flying|staying|using|booking; never shopping|ordering|buying|flying|using
    subject: writer, none
  - {say: you have lost a customer; you lost a customer; you will lose a customer; you have lost a loyal customer; you will lose me; cancel|close my account|subscription|membership|contract, subject: "reader, none"}
