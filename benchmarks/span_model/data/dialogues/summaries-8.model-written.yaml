# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Gus: bad news, the festival's moved our slot
      Anouk: to when
      Gus: Sunday noon instead of Saturday night
      Anouk: that's insulting, nobody's awake at noon
      Remy: it's the main stage though, not the tent. I think it's better actually
      Anouk: same fee?
      Gus: same fee, and they're adding free camping
      Anouk: fine. still annoyed
      Gus: other thing, the van failed its inspection
      Remy: my aunt might lend us hers, I'll ask tonight
      Gus: set's only 30 min now so we have to lose a song
      Anouk: cut the cover, keep the new one
      Remy: yep. I never liked the cover anyway
      Gus: ok agreed. rehearsal Wednesday at mine, and Anouk pls bring back my amp
      Anouk: oops yes, it's been in my hallway for a month
  turns:
    - answer: |-
        The band's set has been {{rescheduled|C:cancelled}}, which {{irritates|C:pleases}} Anouk, though Remy likes getting the {{main stage|C:tent}}. Their pay is {{unaffected|C:reduced}}.
    - answer: |-
        With {{less|C:more}} time to play, the musicians drop {{a cover version|C:their new song}}. Remy {{will try to borrow|C:has borrowed}} a vehicle from {{a relative|C:the organisers}}.
    - answer: |-
        The group's van {{did not pass its test|C:was stolen}}{{|N: because of worn brakes}}. They will practise midweek at {{Gus's|C:Remy's}} place, where Anouk is to return his {{amplifier|C:guitar}}.
    - answer: |-
        A {{|N:folk }}band has been moved to Sunday noon on a {{|N:sold-out }}festival's main stage {{|N:after another act pulled out }}and offered free camping{{|N: and meals}}.
- source:
    - |-
      Sister Amadi: Okay, um, falls. We had seven on the ward last month, up from three.
      Dr Keel: Mostly at night?
      Sister Amadi: Six of them, yeah, and, uh, nearly all on the way to the toilet. No fractures, thankfully.
      Pharmacist: So I, I looked at the charts, and five were on the new sleeping tablet. I'm not saying that's the cause, but, you know.
      Dr Keel: Hmm. I don't want to stop it outright. Could we halve the dose for over-eighties?
      Pharmacist: Yeah, that's, that's reasonable.
      Sister Amadi: And the corridor night lights have been broken since, like, January. I've reported it twice.
      Dr Keel: I'll chase estates myself. What about bed alarms?
      Sister Amadi: We tried them. They just woke everybody up, so, no.
      Dr Keel: Fair enough. Let's look again in six weeks.
  turns:
    - answer: |-
        Falls on the ward have {{more than doubled|C:halved}}, mainly {{overnight|C:at mealtimes}}, with {{no|C:several}} broken bones. A sedative {{may be|C:is proven to be}} a factor.
    - answer: |-
        The team agreed to {{reduce|C:withdraw}} a sleep medicine for {{the oldest|C:all}} patients. {{Dr Keel|C:The pharmacist}} will pursue repairs to the {{lighting|N:lighting and handrails}}.
    - answer: |-
        Amadi {{rejects|C:requests}} bed alarms because they proved {{disruptive|C:expensive}}, and says her fault reports have {{not led to a fix|C:been acted on}}. A review is due in {{six weeks|C:six months}}.
    - answer: |-
        A {{|N:30-bed }}ward {{|N:for stroke patients }}is to halve sleeping tablet doses for the over-80s after seven falls in a month{{|N: prompted complaints from families}}, under a plan proposed by Dr {{|N:Martin }}Keel.
- source:
    - |-
      Reporter: You gave back your restaurant's star. Why?
      Benedetti: Because I was cooking for inspectors, not for my neighbours. The bill had got so high that my own parents wouldn't come.
      Reporter: Some say you jumped before you were pushed.
      Benedetti: Nonsense. We'd just been told we were keeping it.
      Reporter: What's changed?
      Benedetti: Five dishes instead of fourteen courses, no tablecloths, and we shut at weekends. I didn't let anybody go. Two cooks left because they wanted a star on their CV, and I wrote their references gladly.
      Reporter: And the money?
      Benedetti: Turnover's lower, profit's about the same. We throw away far less.
      Reporter: Would you tell others to follow you?
      Benedetti: No. I own my building. If I paid rent, I'd never have dared. I do miss the tableware, I admit.
  turns:
    - answer: |-
        Benedetti {{surrendered|C:was stripped of}} the award in order to cook for {{locals|C:tourists}}, and now serves a {{shorter|C:longer}} menu. Earnings have {{held steady|C:soared}} on lower takings.
    - answer: |-
        The chef {{dismisses|C:accepts}} suggestions that the star was about to be lost. Two cooks {{chose to leave|C:were dismissed}}, with {{no hard feelings|C:much bitterness}}, and the restaurant now opens only on {{weekdays|C:weekends}}.
    - answer: |-
        Prices had put off even Benedetti's {{parents|C:staff}}. The chef {{does not urge|C:urges}} peers to copy the move, which was possible thanks to {{owning the premises|N:an inheritance}} and has {{cut|C:increased}} waste.
    - answer: |-
        {{|N:Turin }}chef {{|N:Carlo }}Benedetti has handed back a restaurant star {{|N:held for a decade }}and replaced a 14-course {{|N:seafood }}menu with five dishes.
- source:
    - |-
      Seller: Morning, this is Noor at Pellam Dental Supply. Is that the practice manager?
      Buyer: It is, but we're happy with our supplier, I'll warn you.
      Seller: Understood. Is there anything they don't do well?
      Buyer: Well, gloves have turned up late twice. We had to borrow from the vet across the road.
      Seller: We deliver next day if you order by five. Our gloves cost a little more, I won't pretend otherwise, but masks and bibs are cheaper.
      Buyer: Is there a minimum order?
      Seller: None. We also service sterilisers.
      Buyer: Ours is under warranty, so no need. And I'm not moving the whole account.
      Seller: Could we be your backup, then? I'll post some samples.
      Buyer: All right. Latex-free only, one of our nurses is allergic. And don't ring, email me in a fortnight.
  turns:
    - answer: |-
        The manager is {{broadly content|C:deeply unhappy}} with the current vendor despite {{late|C:damaged}} deliveries, but agrees to {{receive samples|C:place an order}} from Pellam as a {{fallback|C:sole}} supplier.
    - answer: |-
        Noor {{admits|C:denies}} that Pellam's {{gloves|C:masks}} are pricier and stresses {{quick shipping|N:quick shipping and free returns}}. The buyer {{passes on|C:signs up for}} equipment servicing.
    - answer: |-
        The practice once had to get gloves from a nearby {{vet|C:pharmacy}}. It needs products {{without|C:made of}} latex because of {{an employee's|C:a patient's}} allergy, and wants a follow-up by {{email|C:phone}}.
    - answer: |-
        {{|N:Start-up }}Pellam Dental Supply is to send {{samples|N:200 samples}} to a {{|N:private }}practice whose glove deliveries twice arrived late{{|N: during a courier strike}}.
- source:
    - |-
      Miner Karsholt Resources produced 61,000 tonnes of copper last year, 12% less than in the year before, after flooding shut its main pit for seven weeks. Higher metal prices more than made up the shortfall, lifting revenue by 5% and net profit to a record $204m. The board has proposed a special dividend, subject to a shareholder vote in April. Costs per tonne rose because of diesel and wages. The company reported no deaths for a third year, though minor injuries increased. A planned second mine remains on hold while a court considers a challenge from herders, who say it would drain their wells. Karsholt disputes this and has offered to fund independent monitoring. It forecasts that output will return to normal this year, and said it had abandoned its search for lithium after disappointing drilling results.
  turns:
    - answer: |-
        Karsholt made its {{highest-ever|C:lowest-ever}} profit as {{stronger prices|C:cost cuts}} outweighed output lost to {{flooding|C:strikes}}. Investors {{will vote on|C:have approved}} an extra payout.
    - answer: |-
        A new mine is {{stalled|C:going ahead}} amid legal action by {{herders|N:herders and fishermen}} worried about {{water|C:dust}}, a concern the company {{contests|C:shares}}.
    - answer: |-
        The miner expects production to {{recover|C:fall further}} and has {{given up|C:stepped up}} lithium exploration. {{Nobody was|C:Three workers were}} killed, but small injuries became {{more|C:less}} common.
    - answer: |-
        {{|N:Toronto-listed }}Karsholt Resources has reported a record $204m profit as copper prices rose{{|N: on Chinese demand}}, despite a seven-week shutdown of its main pit {{|N:in Mongolia }}caused by {{|N:spring }}flooding.
- source:
    - |-
      A couple who felled a neighbour's 150-year-old beech to improve their sea view have been ordered to pay £48,000 in damages. The Garrods hired a contractor while the owner, Mr Ishikawa, was abroad, the county court was told. They argued that the tree was diseased and stood on their side of the boundary. Judge Merriman accepted that they had honestly misread the boundary plan, but found that the beech had been healthy and that the view was their real motive. The contractor, who had been assured that permission was in place, was cleared of liability. The award is less than half of what Mr Ishikawa had sought. The couple must also plant a replacement and pay his legal costs. They were refused leave to appeal. Mr Ishikawa said that no sum could bring the tree back.
  turns:
    - answer: |-
        {{The Garrods must compensate Ishikawa|C:Ishikawa must compensate the Garrods}} for cutting down a {{sound|C:rotten}} tree {{in his absence|C:as he watched}}. The contractor {{escaped|C:shared the}} blame.
    - answer: |-
        The judge believed that the pair were {{mistaken|C:lying}} about the property line but concluded that they wanted {{a better outlook|C:room for an extension}}. They {{were denied|C:were granted}} permission to challenge the ruling and must {{replant|N:apologise and replant}}.
    - answer: |-
        The owner won {{far less|C:more}} than he claimed, {{plus|C:but not}} his legal fees, over the loss of an old {{beech|C:oak}}. He said money {{could not undo|C:had made up for}} the harm.
    - answer: |-
        A {{|N:retired }}couple {{|N:from Dorset }}have been told to pay £48,000 for felling a neighbour's {{|N:legally protected }}beech tree to improve the sea view from their {{home|N:£2m home}}.
- source:
    - |-
      A ferry carrying 312 passengers has run aground in thick fog at the entrance to Port Selwick. The coastguard said the Marigold Star struck a sandbank at about 19:30 and was not taking on water. Four people were slightly hurt when they were thrown off their feet. Lifeboats took off a pregnant woman and a man needing medication, but everyone else will stay on board overnight, with free meals and cabins. Two tugs will try to pull the ship clear at high tide tomorrow morning. No pollution has been seen. The operator apologised and cancelled all of tomorrow's sailings, but would not comment on passengers' reports that the lights had failed moments before the impact. Accident investigators are on their way. The harbour remains open to fishing boats, although larger vessels are being diverted.
  turns:
    - answer: |-
        A ferry {{is stuck|C:has sunk}} on {{a sandbank|C:rocks}}, with four people {{lightly|C:seriously}} injured. Tugs {{will attempt to free|C:have freed}} it.
    - answer: |-
        {{Most|C:None}} of those aboard will spend the night on the ship, though {{lifeboats|C:helicopters}} removed two. The operator {{stayed silent on|C:confirmed}} claims of a {{lighting|C:steering}} failure.
    - answer: |-
        The grounding happened in {{poor visibility|N:poor visibility and high winds}} and has caused {{no visible|C:an oil}} spill. The next day's crossings are {{off|C:going ahead}}, and {{big ships|C:fishing boats}} are being sent elsewhere.
    - answer: |-
        A ferry carrying more than 300 passengers {{|N:and 40 crew }}{{|N:from Ireland }}has run aground {{|N:half a mile }}outside Port Selwick in fog{{|N: on Friday}}.
- source:
    - |-
      Automated translation is increasingly used in emergency departments when no interpreter is available. We asked bilingual clinicians to rate machine translations of 400 discharge instructions in five languages. Overall, 84% were accurate, but performance ranged from 95% in the most widely spoken language to 62% in the least. Errors with the potential to cause serious harm occurred in 3% of instructions and most often concerned medication doses. Abbreviations and long sentences were the strongest predictors of error; rewriting the originals in plain language halved the error rate. Translating the output back into English, a check that many doctors rely on, caught fewer than a third of mistakes. We did not measure patient outcomes. We conclude that such tools can supplement professional interpreters but should not replace them, and that hospitals should simplify their templates.
  turns:
    - answer: |-
        Machine-translated discharge notes were {{usually|C:rarely}} right but {{less|C:more}} reliable in less common languages. Dangerous slips were {{infrequent|C:widespread}} and tended to involve {{drug amounts|C:appointment dates}}.
    - answer: |-
        Simpler wording {{reduced|C:eliminated}} mistakes, whereas back-translation {{missed|C:caught}} most of them. The authors see the software as {{an aid to|C:a substitute for}} interpreters and {{did not study|C:also tracked}} how patients fared.
    - answer: |-
        {{Clinicians|C:Patients}} who judged the translations found accuracy {{varied widely|C:was uniform}} by language. {{Shorthand and lengthy sentences|N:Shorthand, typos and lengthy sentences}} were linked to errors, so hospitals {{are advised to revise|C:have revised}} their templates.
    - answer: |-
        {{|N:Free }}translation tools make potentially harmful errors in 3% of discharge instructions, a {{|N:two-year }}study {{|N:at three Boston hospitals }}covering five languages {{|N:including Somali }}has found.
