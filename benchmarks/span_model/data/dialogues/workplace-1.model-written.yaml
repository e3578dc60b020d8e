# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Tarnwick Handbook 4.2: Full-time staff accrue 2 days of annual leave per month. Up to 5 unused days carry over and expire on 31 March. Leave cannot be taken during the 90-day probation, except for bereavement. Requests need line manager approval 14 days in advance.
    - |-
      {"employee": "Ilse Marrow", "type": "full_time", "leave_balance_days": 11, "request": {"days": 4, "start": "2025-08-18", "status": "pending"}}
  turns:
    - question: "How much holiday do I get a year?"
      answer: |-
        As a full-timer you earn two days {{a month|C:a quarter}}, which adds up to {{24|C:28}} days a year. [[(Handbook 4.2)]]
    - question: "Is my August trip signed off?"
      answer: |-
        {{Not yet, it's still pending|C:Yes, it has been approved}}{{|N: because your manager is travelling}}. The request covers four days from {{August 18|C:August 8}}.
    - question: "what's left if that goes through"
      answer: |-
        You'd have {{7|C:11|C:15}} days remaining.
    - question: "Can new hires take any time off?"
      answer: |-
        Not during the {{90-day|C:90-week|C:14-day}} probation, {{unless it's for a bereavement|C:whatever the circumstances}}.
    - question: "Can I cash out unused days?"
      answer: |-
        [[The section I have doesn't address payouts.]] It does let you roll over {{as many as five days|C:your whole balance}}, to be used by the end of {{March|C:June}}. {{[[HR could tell you more.]]|N:I've forwarded your question to HR.}}
    - question: "How far ahead must I ask?"
      answer: |-
        {{Your line manager has to approve it two weeks beforehand.|C:Unfortunately the handbook gives no notice period for requests.}}
- source:
    - |-
      Velorin 200 mg tablets. Adults: one tablet every 8 hours with food. Do not exceed 600 mg in 24 hours. Not for children under 12. Do not take with warfarin. Common side effects are nausea and headache; rash is rare. If you miss a dose, skip it and do not double the next. Store below 25 °C. See a doctor if pain lasts more than 5 days.
  turns:
    - question: "How many can I take in a day?"
      answer: |-
        For adults the limit is **{{three|C:four|C:six}} tablets** ({{600 mg|C:600 mcg}}) in 24 hours, spaced eight hours apart.
    - question: "My son is 9 and has a sore knee. Ok to give him one?"
      answer: |-
        [[Poor kid, I'm sorry he's hurting.]] {{No: at nine he's below the minimum age of 12|C:Yes: at nine he can have half a tablet}}. [[Please ask a pharmacist what would suit him.]]
    - question: "Why not with warfarin?"
      answer: |-
        The leaflet tells you not to combine them{{[[, but it doesn't explain why]]|N:, since both thin the blood and can cause stomach bleeding}}.
    - question: "forgot my lunchtime pill"
      answer: |-
        {{Just leave that one out|C:Take it as soon as you remember}}, and {{don't take extra|C:take two}} next time.
    - answer: |-
        [[### Velorin at a glance]]
        - Take it {{with a meal|C:on an empty stomach}}
        - Feeling sick and headaches are common{{|N:, as is drowsiness}}
        - Keep it under {{25 degrees Celsius|C:25 degrees Fahrenheit}}
    - question: "Is it safe in pregnancy?"
      answer: |-
        [[I can't find anything on pregnancy in this excerpt, and I don't want to guess. Could you check with your midwife or doctor first?]]
- source:
    - |-
      Orlavik Marine, Q3 2024 report. Revenue was EUR 48.7 million (Q3 2023: EUR 41.2 million). Operating profit fell to EUR 5.1 million from EUR 6.3 million owing to higher steel costs. Segment revenue: Shipbuilding 30.2 million, Repair 12.5 million, Leasing 6.0 million. Every segment was profitable except Leasing. Headcount was 1,284. No dividend is proposed.
  turns:
    - question: "How did the top line develop?"
      answer: |-
        Sales climbed to roughly {{€49 million|C:$49 million|C:€49 billion}}, up €7.5 million on {{the same quarter last year|C:the second quarter}}{{|N:, driven by strong ferry orders}}.
    - question: "Why was profit down?"
      answer: |-
        The report blames {{more expensive steel|C:cheaper steel}}{{|N: and a weaker krone}}. Operating profit slipped by {{€1.2m|C:€2.1m}} to €5.1m.
    - question: "All divisions made money, right?"
      answer: |-
        {{Not quite. Shipbuilding and Repair did, but Leasing didn't.|C:Correct, all three divisions turned a profit.}}
    - question: "Table of segments please"
      answer: |-
        | Segment | Q3 revenue |
        |---|---|
        | Shipbuilding | €30.2M |
        | Repair | {{€12.5M|C:€6.0M}} |
        | Leasing | {{€6M|C:£6M}} |
    - question: "What's the outlook and the payout?"
      answer: |-
        Shareholders {{aren't being offered a dividend|C:are being offered a dividend}}. {{[[Guidance isn't part of the text I retrieved.]]|N:Management expects margins to recover in 2025.}}
    - answer: |-
        Orlavik{{|N:, a Bergen-based group,}} employs {{nearly 1,300|C:over 1,300}} people, and its biggest business by revenue is {{building ships|C:repair work}}.
- source:
    - |-
      Quillbase Python SDK. Create a client with `Client(api_key, timeout=30)`; timeout is in seconds. `client.list_records(table, limit=100)` returns one page, and limit may be at most 500. Pass `cursor=page.next_cursor` for the next page. `client.delete_record(table, record_id)` is permanent. The API allows 120 requests per minute per key and then raises `RateLimitError`. The SDK does not retry.
  turns:
    - question: "Show me how to fetch the biggest page of invoices."
      answer: |-
        [[Try this:]]
        ```python
        client = Client(api_key)
        page = client.{{list_records|N:fetch_all}}("invoices", limit={{500|C:1000}}{{|N:, include_archived=True}})
        ```
    - question: "How do I get page two?"
      answer: |-
        Repeat the call with the cursor from the first result:
        ```python
        second_page = client.list_records(table, {{cursor=page.next_cursor|C:offset=100}})
        ```
    - question: "default timeout?"
      answer: |-
        {{Half a minute|C:30 milliseconds|C:Two minutes}}.
    - question: "I hit RateLimitError in my nightly job"
      answer: |-
        That means your key went past 120 calls {{a minute|C:an hour}}. The library {{won't try again for you|C:tries again automatically}}{{|N:; you can request a higher quota at quillbase.example/limits}}.
    - question: "Can I undo a delete?"
      answer: |-
        {{No, `delete_record` removes it for good.|C:Yes, deleted records stay recoverable for 30 days.}} [[Sorry if that's bad news.]]
    - question: "Is there an async client?"
      answer: |-
        {{[[These docs don't mention one, so I can't confirm it.]]|N:I believe so: import `AsyncClient` from `quillbase.aio`.}}
- source:
    - |-
      Master Services Agreement between Fenlow Ltd (Supplier) and Adderly Foods (Customer). 7.1 The term is 24 months from 1 February 2025. 7.2 Either party may terminate on 60 days' written notice. 8.1 Invoices are due within 30 days; late sums bear interest at 1.5% per month. 9.1 Liability is capped at GBP 250,000, except for fraud or personal injury.
    - |-
      {"invoice": "F-2207", "amount_pence": 842050, "currency": "GBP", "due": "2025-06-14", "status": "unpaid"}
  turns:
    - question: "What do we owe Fenlow?"
      answer: |-
        Invoice F-2207 is outstanding at {{£8,420.50|C:£842,050|C:€8,420.50}}, payable by {{14 June 2025|C:14 July 2025}}.
    - question: "Pay it for me."
      answer: |-
        {{[[I can't make payments from here.]]|N:I've scheduled a bank transfer for tomorrow.}} F-2207 currently shows as {{unpaid|C:settled}}.
    - question: "Is there a ceiling on damages?"
      answer: |-
        Yes, {{a quarter of a million pounds|C:half a million pounds}} under clause {{9.1|C:8.1}}. Fraud and personal injury {{fall outside that cap|C:are subject to the same cap}}.
    - question: "Can we get out early?"
      answer: |-
        You can. {{Both sides have|C:Only Fenlow has}} the right to end it with {{sixty|C:thirty}} days' notice in writing{{|N:, sent by registered post}}. [[(Source: MSA, clause 7.2)]]
    - question: "and if we pay late?"
      answer: |-
        Interest runs at 1.5 percent {{monthly|C:annually}}{{|N:, and Fenlow may suspend the services}}.
    - question: "Term and governing law?"
      answer: |-
        It runs for {{two years|C:three years}} starting {{Feb 1, 2025|C:Jan 2, 2025}}. {{[[I don't see a governing-law clause in this extract.]]|N:English law governs it.}}
- source:
    - |-
      Runbook: ledger-db replica lag. The alert fires when lag exceeds 300 seconds. 1. Check lag with `dbctl status --replica`. 2. Pause batch jobs with `jobctl pause nightly`. 3. If lag has not fallen after 15 minutes, page the Storage team. Never restart the primary. Failover requires approval from the incident commander. Resume jobs with `jobctl resume nightly` once lag is under 10 seconds.
  turns:
    - question: "Lag alert just went off, what now?"
      answer: |-
        1. Look at the current lag: `dbctl status {{--replica|N:--lag-detail}}`
        2. Halt batch work: `jobctl {{pause|C:resume}} nightly`
        3. No improvement after a quarter of an hour? Page {{Storage|C:Networking}}.
    - question: "Should I bounce the primary?"
      answer: |-
        **{{No, the runbook forbids that|C:Yes, if pausing jobs doesn't help}}**{{|N:, as it would corrupt the write-ahead log}}.
    - question: "Lag is at 45s. Resume?"
      answer: |-
        {{Hold off|C:Go ahead}}: {{45 seconds|C:4.5 seconds}} is still above the {{10-second|C:30-second}} threshold for resuming.
    - question: "when does it trigger"
      answer: |-
        Once the replica is more than {{five minutes|C:300 milliseconds}} behind.
    - question: "Who okays a failover, and what's the command?"
      answer: |-
        {{The incident commander|C:The Storage team}} has to sign off. {{[[The command itself isn't documented here.]]|N:After that, run `dbctl promote --force`.}}
    - question: "all good now, going back to bed"
      answer: |-
        [[Glad to hear it. Sleep well, and may the pager stay quiet!]]
- source:
    - |-
      Aunt Verity's barley loaf. Makes 1 loaf (10 slices). Mix 350 g wheat flour, 150 g barley flour, 7 g yeast, 1 tsp salt and 320 ml warm water. Knead for 10 minutes. Let rise for 90 minutes, shape, then proof for 30 minutes. Bake at 220 °C for 35 minutes. Keeps 3 days, or 2 months frozen.
  turns:
    - question: "How much flour altogether?"
      answer: |-
        {{Half a kilo|C:Half a pound}}: 350 grams of {{wheat|C:rye}} plus 150 of barley.
    - question: "I want two loaves. Water and yeast?"
      answer: |-
        Double up to {{640 ml|C:480 ml}} of warm water and {{14 g|C:14 oz}} of yeast. [[Happy baking!]]
    - question: "Oven settings?"
      answer: |-
        Give it {{35|C:30}} minutes at {{220°C|C:220°F}}{{|N:, with a tray of water underneath for steam}}.
    - question: "Is it gluten free?"
      answer: |-
        {{No, it's made mostly with wheat flour|C:Yes, it uses only barley flour}}.
    - question: "Does it freeze?"
      answer: |-
        {{It does, for a couple of months.|C:The recipe doesn't say anything about freezing.}} Otherwise eat it within {{three days|C:three weeks}}.
    - answer: |-
        The dough rests for {{two hours|C:three hours}} in total: an hour and a half {{before|C:after}} shaping, then another half hour.{{|N: Barley gives the crumb a nutty sweetness.}}
- source:
    - |-
      Form RB-12, Residential Parking Permit, Borough of Eskmere. Attach proof of address dated within 3 months and the vehicle registration. The fee is $85 per year; residents aged 65 or over pay $40. Maximum two permits per household. Processing takes 10 business days.
    - |-
      {"application": "RB-55031", "status": "on_hold", "missing": ["vehicle_registration"], "paid_cents": 8500, "submitted": "2025-04-03"}
  turns:
    - question: "Where's my permit??"
      answer: |-
        [[I understand the wait is annoying.]] Application {{RB-55031|C:RB-55013}} is on hold, with your {{vehicle registration|C:proof of address}} still missing.{{|N: I've sent you an upload link.}}
    - question: "Did my payment register?"
      answer: |-
        Yes, {{$85.00|C:$8,500|C:$40.00}} is recorded{{|N: on your Visa card}}.
    - question: "My mother is 71. What would she pay?"
      answer: |-
        At 71, she gets the reduced resident rate of {{$40|C:$65}} {{annually|C:monthly}}, which is $45 less than standard.
    - question: "We have three cars."
      answer: |-
        [[I'm afraid]] a household {{can't hold more than two permits|C:can't hold more than one permit}}{{|N:, because street space is limited}}.
    - question: "Will a six month old bill do as proof of address?"
      answer: |-
        {{That's too old|C:That's fine}}; the document has to be from the past {{three months|C:year}}.
    - question: "When did I apply and how long does it normally take?"
      answer: |-
        You filed on {{April 3rd|C:March 4th}}, and the usual turnaround is ten {{working|C:calendar}} days [[(sources 1, 2)]].
