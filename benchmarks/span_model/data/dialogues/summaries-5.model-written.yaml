# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Firefighters are tackling a large blaze at a recycling plant on the edge of Corrowby. Crews were called shortly after 04:00 and about seventy firefighters remain at the scene. The fire service said two night-shift workers had been treated for smoke inhalation but did not need to go to hospital. Everyone on the site has been accounted for. Thirty homes have been evacuated as a precaution and a leisure centre has been opened to residents. People living further away are advised to keep their windows shut. The bypass is closed in both directions, although trains are running normally. A spokesman said the flames had been stopped from reaching a neighbouring fuel depot, but the fire could burn for days. The cause is not yet known, and police say there is nothing so far to suggest arson.
  turns:
    - answer: |-
        A fire at a {{recycling site|C:fuel depot}} has forced {{dozens|C:hundreds}} of households out and shut {{a road|N:a road and two schools|C:the railway}}. {{Nobody is|C:Two people are}} missing.
    - answer: |-
        Two {{employees|C:firefighters}} {{breathed in smoke|C:suffered burns}} in the {{early-morning|C:late-evening}} blaze. Police {{have no evidence|C:believe}} that it was deliberate.
    - answer: |-
        Crews {{have kept|C:failed to keep}} the flames away from a nearby fuel store but warn that the fire {{may last for days|C:will spread to homes}}. Evacuees can shelter at a {{leisure centre|C:church hall}}, and others should keep windows {{closed|C:open}}.
    - answer: |-
        About 70 firefighters {{|N:from three counties }}are battling a blaze {{|N:involving 500 tonnes of waste }}at a {{|N:council-run }}recycling plant in Corrowby{{|N:, Lincolnshire}}.
- source:
    - |-
      Subject: Revised delivery for the library shelving

      Dear Mr Castellan,

      I am sorry to say that the oak shelving will not be ready for 3 April as agreed. Our timber supplier sent boards that were too damp to work, and we have returned them. We now expect to install on 24 April. I realise that this falls after your reopening, so we would be glad to lend you metal units at no charge in the meantime. Alternatively, we could build the shelves in ash, which we have in stock, and keep to the original date, although I would not recommend it, as the colour will not match your panelling. The reading tables are finished and will arrive next week as planned. Whichever you choose, we will take 5% off the final invoice. Could you let me know by Friday?

      Yours sincerely,
      Wren Dalloway
  turns:
    - answer: |-
        {{Dalloway tells Castellan|C:Castellan tells Dalloway}} that the shelves will be three {{weeks|C:days}} late because of {{unusable wood|C:a staff shortage}}, and offers a {{small discount|C:full refund}}.
    - answer: |-
        The library can {{borrow|C:rent}} temporary units or switch to a different timber, an option the maker {{advises against|C:favours}} on grounds of {{appearance|C:strength}}. The tables are {{on schedule|C:also delayed}}.
    - answer: |-
        The {{oak|C:ash}} shelving {{will miss|C:will still make}} the reopening. The price cut applies {{either way|C:only if he waits}}, and the client {{is asked to choose by Friday|C:made his choice on Friday}}.
    - answer: |-
        A {{|N:Victorian }}library faces reopening {{|N:after a two-year refurbishment }}without its oak shelves after a {{|N:French }}supplier delivered damp timber{{|N: that had been stored outdoors}}.
- source:
    - |-
      Jun: did you feed Biscuit this morning?
      Carla: yeah but he didn't touch it. second day now
      Jun: that's not like him. and he was limping last night
      Carla: you didn't tell me that!!
      Jun: sorry, thought he'd just slept funny
      Carla: I'm ringing the vet
      Carla: ok they've got 4:30 today or 9 tomorrow
      Jun: take today. I'm stuck in a training thing till 6 though
      Carla: I can leave work early but you've got the car
      Jun: ask Pete next door? he still owes us for watering his plants all August
      Carla: he says fine, he'll drive us
      Jun: legend. put it on my card, the insurance ran out in January and I forgot to renew
      Carla: JUN
      Jun: I know I know. I'll cook tonight and sort out a new policy tomorrow
  turns:
    - answer: |-
        Biscuit is {{off his food and limping|N:off his food, vomiting and limping}}, so {{Carla|C:Jun}} will take him to the vet {{this afternoon|C:tomorrow morning}}, with a lift from {{a neighbour|N:her brother}}.
    - answer: |-
        Jun {{cannot|C:can}} make the appointment but offers to {{pay|C:drive}}, having {{accidentally|C:deliberately}} let the insurance lapse. Carla is {{exasperated|C:unbothered}}.
    - answer: |-
        {{Jun|C:Carla}} had failed to mention the pet's limp, assuming it was {{harmless|C:serious}}. Pete {{agrees|C:declines}} to provide transport, and Jun {{promises to arrange|C:has already arranged}} new cover.
    - answer: |-
        An uninsured {{pet|N:spaniel}} called Biscuit{{|N:, aged nine,}} is to see a vet {{|N:for X-rays }}after refusing food for two days and developing a limp{{|N: in a hind leg}}.
- source:
    - |-
      Mayor: So, uh, item five, the Saturday market. Councillor Reyes.
      Reyes: Thanks. Um, basically the traders want to move from the car park to the high street. Footfall's down, what, a third since the bank shut.
      Lindqvist: Yeah, I, I do sympathise, but you'd be diverting the number 12 bus, and that's, you know, that's how older people get to the clinic.
      Reyes: The clinic's closed Saturdays.
      Lindqvist: Oh. Is it? Okay, well, then I withdraw that. But the shopkeepers haven't been asked.
      Clerk: We did, um, survey them, actually. Eighteen for, five against.
      Mayor: Could we, sort of, try it for three months? From May?
      Lindqvist: A trial I can support. Not permanent.
      Mayor: All in favour? That's everyone. Clerk will apply for the road closure, and pitch fees stay as they are.
  turns:
    - answer: |-
        Councillors {{unanimously|C:narrowly}} backed a {{temporary|C:permanent}} move of the market to the {{high street|C:car park}}, with {{no change|C:an increase}} in stall charges.
    - answer: |-
        {{Lindqvist|C:Reyes}} raised, then {{abandoned|C:pressed}}, a concern about {{bus access to the clinic|C:parking at the bank}}. A poll showed that most shop owners {{welcome|C:oppose}} the idea.
    - answer: |-
        Stallholders {{sought|C:resisted}} the relocation after visitor numbers {{fell|C:rose}} following a {{bank|C:clinic}} closure. The clerk {{is to request|C:has secured}} permission to shut the road.
    - answer: |-
        A {{|N:300-year-old }}Saturday market is to move {{|N:its 40 stalls }}to the high street for three months from May after councillor {{|N:Maria }}Reyes told {{a|N:Tuesday's|N:a packed}} meeting that footfall had slumped.
- source:
    - |-
      Software maker Quillon said third-quarter subscription revenue grew 22% to $148m, ahead of analysts' forecasts, and that it had made an operating profit for the first time since listing. Growth was driven by hospitals and insurers, while demand from small businesses remained weak. The company added 310 customers, fewer than the 390 it signed a year earlier, but existing clients spent more. Finance chief Oyelaran said the profit owed much to a hiring freeze and to lower hosting bills, and cautioned that the fourth quarter would probably show a small loss because of a marketing campaign. Quillon raised its full-year revenue guidance. It also said that its founder would step down as chair in January while remaining on the board. A successor has not been chosen. There are no plans for share buybacks.
  turns:
    - answer: |-
        Quillon {{beat|C:missed}} expectations on subscriptions and recorded its {{first|C:second}} operating profit as a public company, helped by {{a pause in recruitment|C:mass layoffs}}. It {{lifted|C:trimmed}} its annual sales outlook.
    - answer: |-
        Customer sign-ups {{slowed|C:accelerated}}, but {{hospitals and insurers|N:hospitals, banks and insurers|C:small businesses}} fuelled growth. Management thinks the firm {{is likely|C:is certain|C:is unlikely}} to slip into the red next quarter owing to {{promotional|C:hosting}} spending.
    - answer: |-
        The {{founder|C:finance chief}} is giving up the chair {{|N:for health reasons }}but {{staying on as|C:will no longer be}} a director, with a replacement {{still to be found|C:already lined up}}.
    - answer: |-
        {{|N:Nasdaq-listed }}Quillon{{|N:, which makes payroll tools,}} has swung to a quarterly operating profit {{|N:of $6m }}on a 22% rise in subscription revenue{{|N:, sending its shares higher}}.
- source:
    - |-
      Wildflower strips are promoted as a way to support pollinators on farmland, yet their effect on harvests is disputed. Over four seasons we compared 36 apple orchards, half of which had sown strips between the rows. Orchards with strips hosted twice as many wild bees and significantly more hoverflies, whereas honeybee numbers were similar. Aphid damage was a third lower, which we attribute to predation by hoverfly larvae. Total yield did not change, but a greater share of the fruit met the top commercial grade. Benefits emerged only from the second year and were absent where insecticide was sprayed more than five times a season. Vole damage to young trees increased slightly. We estimate that growers would recover the cost of sowing within six years, and suggest that subsidies be tied to reduced spraying.
  turns:
    - answer: |-
        Planting flowers in {{apple|C:pear}} orchards improved the {{quality|C:size}} of the harvest and attracted more {{wild bees and hoverflies|N:wild bees, butterflies and hoverflies|C:honeybees}}. The gains {{took time to appear|C:were immediate}}.
    - answer: |-
        Heavy pesticide use {{cancelled out|C:amplified}} the advantages of the strips, and harm from {{rodents|C:aphids}} rose {{a little|C:sharply}}. The researchers {{propose|C:oppose}} linking payments to less spraying.
    - answer: |-
        A {{four|C:six}}-season comparison found {{less|C:more}} aphid damage where wildflowers grew, which the authors put down to {{natural predators|C:repellent scents}}. Farmers {{are projected to recoup|C:have already recouped}} their outlay.
    - answer: |-
        Sowing {{wildflowers|N:clover and cornflowers}} between apple trees doubles the number of wild bees, a {{|N:government-funded }}study of 36 {{|N:family-run }}orchards {{|N:in Normandy }}has found.
- source:
    - |-
      Second Fiddle is a comedy about Desmond, a timid understudy who has waited eleven years to go on stage. When the star, Valentine, loses his voice on the eve of opening night, he persuades Desmond to speak the lines from behind a curtain while he mimes. The show is a triumph and Valentine takes all the credit. Only the stage manager, Ruth, knows the truth, and she pushes Desmond to speak up. Valentine recovers within a week but pretends to be ill because the reviews are the best of his career. When Desmond overhears him singing in the shower, he falls silent in the middle of a gala performance, exposing the fraud. The producer sacks them both. Desmond turns down a television offer and opens a tiny theatre with Ruth, where a humbled Valentine sells the tickets.
  turns:
    - answer: |-
        A {{shy|C:brash}} understudy secretly supplies the voice of a leading man who {{hogs|C:shares}} the acclaim. On learning that the star is {{faking his illness|C:planning to retire}}, he {{sabotages|C:rescues}} a performance.
    - answer: |-
        {{Valentine talks Desmond|C:Desmond talks Valentine}} into a deception that {{delights|C:bores}} the critics. {{Both men are|C:Only the star is}} fired when it unravels, and Desmond starts a playhouse with {{the stage manager|C:the producer}}.
    - answer: |-
        Ruth {{encourages|C:forbids}} Desmond to claim his due. He eventually {{rejects|C:takes}} a job in {{TV|C:radio}}, while his chastened rival ends up {{in the box office|C:directing the plays}}.
    - answer: |-
        {{|N:British }}comedy Second Fiddle tells of a {{|N:middle-aged }}understudy who lends his voice to a {{|N:West End }}star left speechless {{|N:by laryngitis }}just before opening night.
- source:
    - |-
      A warehouse supervisor who was dismissed after reporting faulty forklift brakes has won her case at an employment tribunal. Ms Thackeray raised the problem three times with managers at Norvale Logistics before contacting the safety regulator. She was sacked two weeks later. The company maintained that she had been let go for persistent lateness, but the panel found that her timesheets had been altered after the event and described the operations director's evidence as unconvincing. Her separate claim of sex discrimination was rejected. Compensation will be decided at a later hearing; she is seeking £64,000. Speaking outside, Ms Thackeray said she felt relieved rather than triumphant and did not want her job back. Norvale said it was disappointed and was considering an appeal. It added that the vehicles had since been replaced.
  turns:
    - answer: |-
        A tribunal sided with a {{whistleblower|C:regulator}} fired after flagging unsafe {{forklifts|C:shelving}}, though it {{threw out|C:also upheld}} her discrimination complaint. Her employer {{may|C:will}} appeal.
    - answer: |-
        Norvale blamed {{poor timekeeping|N:poor timekeeping and rudeness}}, but the records were found to have been {{doctored|C:lost}}. Thackeray {{is asking for|C:was awarded}} £64,000 and {{has no wish|C:hopes}} to return.
    - answer: |-
        Thackeray went to the {{safety watchdog|C:press}} {{after repeatedly|C:without first}} warning her bosses, and lost her job a {{fortnight|C:year}} later. She greeted the ruling with {{relief|C:jubilation}}.
    - answer: |-
        A warehouse supervisor {{|N:with 12 years' service }}has won a tribunal case {{|N:in Birmingham }}against {{|N:US-owned }}Norvale Logistics, which sacked her after she reported faulty brakes{{|N: that had injured a colleague}}.
