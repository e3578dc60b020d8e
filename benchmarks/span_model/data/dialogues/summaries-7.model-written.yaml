# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      A driver accused of killing a cyclist told a jury yesterday that he had been dazzled by the low sun. Renwick, 41, denies causing death by dangerous driving but has admitted the lesser charge of careless driving. The prosecution alleges that he was reading a message when his van struck Mrs Alcott, a 63-year-old music teacher, on a country road last February. Phone records show that a text arrived forty seconds before the collision, although an expert accepted under cross-examination that it was impossible to say whether it had been opened. Tests found no alcohol or drugs. A passing motorist said Renwick stopped at once, called an ambulance and was sobbing at the roadside. Renwick said he thought about the crash every day. Closing speeches are expected on Thursday, and the trial continues.
  turns:
    - answer: |-
        Renwick blames {{glare|C:fog}} for the fatal crash, whereas prosecutors say he was {{distracted by his phone|N:speeding and distracted by his phone|C:drunk}}. He {{concedes|C:disputes}} that he drove carelessly, and {{no verdict has been reached|C:he has been convicted}}.
    - answer: |-
        An expert {{could not tell whether|C:confirmed that}} the defendant had opened a text {{received|C:he sent}} just before his van hit a {{cyclist|C:pedestrian}}. A witness described him as {{distraught|C:calm}}.
    - answer: |-
        Jurors heard that the driver was {{sober|C:intoxicated}} and {{summoned help|C:drove off}} after striking a {{teacher|C:nurse}}. Lawyers {{are due to sum up|C:summed up}} on Thursday.
    - answer: |-
        Van driver {{|N:Paul }}Renwick{{|N:, a father of two,}} has told a {{|N:Norwich }}jury that he was blinded by the sun when he hit a 63-year-old cyclist{{|N: on her way to work}}.
- source:
    - |-
      Theo: how'd the interview go??
      Mags: weird. good weird? they offered it to me on the spot
      Theo: MAGS!!! congrats
      Mags: haven't said yes. it's more money but it's four days in the office and over an hour each way
      Theo: oof. and the people?
      Mags: loved the manager. the director checked his watch the whole time
      Theo: does your boss know you're looking?
      Mags: no and she's been so good to me, I feel awful
      Theo: don't. ask them for two days at home, worst they can say is no
      Mags: yeah ok I'll email in the morning. they want an answer by Monday
      Theo: drinks tomorrow to talk it over? my treat
      Mags: can't, choir. Friday?
      Theo: Friday works, I'll book the place by the canal
  turns:
    - answer: |-
        Mags has {{been offered|C:accepted}} a {{better-paid|C:lower-paid}} job but is put off by the {{commute|N:commute and overtime}}. Theo suggests asking for {{more remote work|C:a higher salary}}.
    - answer: |-
        Mags warmed to the {{manager|C:director}} and feels {{guilty|C:smug}} because her current boss {{is unaware of|C:has found out about}} her search. She must decide by {{Monday|C:Friday}}.
    - answer: |-
        The friends will meet for {{drinks|C:a run}} on Friday, since {{Mags|C:Theo}} is busy {{singing|C:working}} tomorrow. She {{intends to write|C:has written}} to the employer.
    - answer: |-
        A job candidate offered a {{|N:marketing }}post on the spot {{|N:with a 15% raise }}is hesitating over a {{|N:train }}commute of more than an hour{{|N: into Manchester}}.
- source:
    - |-
      Head: Right, um, phones. We've had the pouches for a term now. Dev?
      Dev: So, yeah, lessons are calmer, definitely. Detentions are down by, uh, about half. But the queue at the gate is, it's a nightmare, kids are ten minutes late to registration.
      Orla: And some of them are just, like, putting an old phone in the pouch and keeping the real one.
      Head: Hm. Parents?
      Orla: Mostly positive, which, I mean, I didn't expect. A few with diabetic kids were worried, but those are exempt anyway.
      Dev: Could we open the side gate as well?
      Head: If I get two volunteers, yes. I can't pay for extra staff.
      Dev: I'll, I'll do Mondays.
      Orla: What about sixth form?
      Head: No, leave them out of it. So we carry on till summer and then, um, the governors decide.
  turns:
    - answer: |-
        The phone scheme has {{improved|C:worsened}} behaviour but causes {{delays at the entrance|C:fights at lunchtime}}, and some pupils cheat with {{decoy handsets|N:magnets}}. {{Governors|C:Parents}} will rule on its future.
    - answer: |-
        Orla was {{surprised|C:unsurprised}} that families largely {{approve|C:object}}. Children with {{diabetes|N:diabetes or autism}} are excused, and the policy {{will not|C:will}} be extended to the sixth form.
    - answer: |-
        A second gate {{may open|C:has opened}}, depending on {{unpaid helpers|C:new hires}}, and {{Dev|C:Orla}} offers to cover one day. The pouches stay until {{the summer|C:Christmas}}.
    - answer: |-
        Detentions have roughly halved at a {{|N:1,200-pupil }}school {{|N:in Belfast }}a term after it {{|N:spent £20,000 and }}began making children put their phones in {{|N:magnetic }}pouches.
- source:
    - |-
      Subject: Your renewal

      Hi Ottilie,

      Thanks for the frank feedback last week. You are right that our response times slipped in the autumn, when we moved the help desk to a new system, and I apologise. They have been back under two hours since December. I also looked at your usage: only 140 of your 200 licences were active, so I suggest renewing at 150. Even with our 4% list price rise, your total bill would fall. I can add a named support contact and two training sessions at no cost. I am unable to offer the monthly billing you asked for, but quarterly is possible. The analytics module you saw in the demo is still in testing and I would rather not give you a date. Your contract ends on 28 February and does not renew automatically.

      Best,
      Rafael
  turns:
    - answer: |-
        Rafael {{apologises for|C:disputes}} slow support, which he puts down to {{a system migration|C:staff turnover}}, and recommends {{fewer|C:more}} seats. That would {{lower|C:raise}} Ottilie's overall spend.
    - answer: |-
        The vendor offers free {{training and a dedicated contact|N:training, storage and a dedicated contact}} and can invoice {{every three months|C:every month}}. He {{declines to say|C:confirms}} when the {{analytics|C:security}} feature will ship.
    - answer: |-
        {{Ottilie's|C:Rafael's}} company leaves {{60|C:140}} licences unused. Its agreement {{lapses|C:rolls over}} at the end of February unless it acts, and list prices are going {{up slightly|C:up steeply|C:down}}.
    - answer: |-
        A {{|N:Lisbon-based }}supplier has urged a {{|N:long-standing }}customer to cut its licences to 150 {{|N:to stop it defecting to a rival }}before its {{|N:three-year }}contract expires in February.
- source:
    - |-
      Fashion chain Hollin & Vane has issued its second profit warning in five months after a mild autumn left it with unsold coats and knitwear. Like-for-like sales in shops fell 9% in the ten weeks to early January, while online orders edged up 2%. Heavy discounting means annual profit is now expected to be about £8m, half the previous estimate. Childrenswear was the only category to grow. The retailer said it remained within the terms of its bank loans and had no need to ask investors for cash. It is asking landlords for lower rents and could close up to 25 of its 180 stores if they refuse. The finance director has resigned with immediate effect. The chairman said the chief executive had his full support, despite calls from the second-largest shareholder for her removal.
  turns:
    - answer: |-
        Hollin & Vane has {{halved|C:doubled}} its profit forecast after {{warm|C:freezing}} weather hurt demand for {{coats and knitwear|N:coats, boots and knitwear}}. Some branches {{are at risk|C:have closed}}.
    - answer: |-
        The retailer's {{finance chief|C:chairman}} has quit, and a major {{investor|C:lender}} wants the chief executive out, though the chairman {{backs|C:has turned against}} her. It says it {{does not need|C:needs}} fresh equity.
    - answer: |-
        Store takings {{dropped|C:held up}} while internet sales rose {{marginally|C:sharply}}, and only {{children's clothing|C:menswear}} expanded. The chain {{is pushing for|C:has won}} rent cuts.
    - answer: |-
        {{|N:Family-controlled }}fashion chain Hollin & Vane has warned on profits again and said up to 25 shops could shut{{|N:, threatening 400 jobs}}, after a mild autumn {{|N:and competition from online rivals }}hit sales{{|N: across Scotland}}.
- source:
    - |-
      Concrete production is a major source of carbon emissions, most of which come from cement. We tested whether ground oyster shell, a waste product of the seafood industry, can replace part of the cement in mortar. Mixes containing 5, 10, 20 and 30% shell were cured for ninety days and then exposed to seawater and to repeated freezing. Strength was maintained up to 10% replacement but declined steeply beyond it. Unexpectedly, all shell mixes resisted salt penetration better than the control, possibly because fine particles block pores. Frost resistance was slightly poorer. The 10% mix cut emissions by 8% at a similar cost, provided that shells were sourced within 200 km. All tests were carried out in the laboratory. We consider the material promising for harbour walls in mild climates, but unsuitable for load-bearing columns.
  turns:
    - answer: |-
        Swapping {{a small share|C:most}} of the cement for {{oyster|C:egg}} shell lowers emissions {{without weakening|C:but weakens}} mortar, according to {{lab|C:field}} experiments.
    - answer: |-
        To the authors' {{surprise|C:dismay}}, the additive improved protection against {{salt|C:frost}}, {{perhaps|C:demonstrably}} by plugging tiny holes. They {{rule it out|C:recommend it}} for structural columns.
    - answer: |-
        Seafood waste {{could be used|C:is already used}} in {{harbour walls|N:harbour walls and pavements}} where winters are {{gentle|C:severe}}. The savings depend on a {{nearby|C:subsidised}} supply.
    - answer: |-
        {{Researchers|N:Korean researchers}} have cut the carbon footprint of mortar by 8% using ground oyster shells {{|N:collected from restaurants }}in {{a|N:a patented}} mix that keeps its strength{{|N: for 50 years}}.
- source:
    - |-
      The Long Furrow opens during a drought, as sisters Agnes and Wilma inherit a failing sheep farm. Agnes, the elder, wants to stay; Wilma has secretly promised her half to a mining company. A drifter called Cobb arrives claiming he can find water, and Agnes pays him with their mother's ring. He is a swindler and plans to slip away, but breaks his leg and is nursed by Wilma, with whom he falls in love. He confesses and returns the ring. Furious, Agnes orders both of them off the land. That night lightning sets the barn alight, and the pair turn back to help her save the flock. Wilma tears up the mining contract. The film ends with the three digging a well together, without revealing whether they ever strike water.
  turns:
    - answer: |-
        Two {{sisters|C:cousins}} at odds over a parched {{sheep|C:cattle}} farm are reunited by a {{fire|C:flood}}. The ending {{leaves open whether they find|C:shows them finding}} water.
    - answer: |-
        A con man falls for {{Wilma|C:Agnes}} while recovering from {{an injury|C:a fever}} and {{gives back|C:pawns}} the family ring. She eventually {{abandons|C:completes}} her deal with a mining firm.
    - answer: |-
        The {{older|C:younger}} sister, Agnes, is {{duped by|C:in league with}} a supposed water finder and {{banishes|C:thanks}} him when he comes clean. He returns to help rescue the {{animals|N:animals and the harvest}}.
    - answer: |-
        The Long Furrow{{|N:, adapted from a novel,}} is the story of two sisters who inherit a drought-stricken {{|N:Australian }}sheep farm {{|N:in the 1930s }}that a {{|N:copper }}mining company wants a share of.
- source:
    - |-
      The transport minister has resigned after admitting that she misled parliament about the cost of the Eastmere rail link. Ms Dravik told members in March that the project was on budget, but emails published by a newspaper on Sunday showed that she had been warned of a 900 million overrun a month earlier. In her resignation letter she said the error was unintentional and that she had not read the briefing. The prime minister, who defended her as recently as yesterday, accepted with regret. Her deputy will take over until a permanent replacement is named. The opposition welcomed her departure and demanded an independent inquiry, which the government has so far refused. Ms Dravik will keep her seat. Construction is continuing, and officials insist that the line will still open in three years.
  turns:
    - answer: |-
        Dravik has {{stepped down|C:been sacked}} for giving lawmakers wrong information on a {{railway's|C:motorway's}} {{cost|C:safety}}, which she says she did {{inadvertently|C:knowingly}}.
    - answer: |-
        Published {{emails|C:recordings}} showed that the minister was alerted {{before|C:only after}} she gave her assurance. Her deputy takes charge {{for now|C:permanently}}, and ministers have {{resisted|C:granted}} calls for an investigation.
    - answer: |-
        The prime minister had {{stood by|C:condemned}} Dravik, who {{remains in|C:is leaving}} parliament. Work on the line {{goes on|C:has halted}}, and {{officials say|C:the opposition says}} the opening date holds.
    - answer: |-
        Transport minister {{|N:Elena }}Dravik has quit {{|N:after two years in the job }}for misleading parliament over the cost of the {{|N:high-speed }}Eastmere rail link{{|N:, weeks before an election}}.
