# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      {"order_id": "VK-48213", "status": "in_transit", "placed_at": "2025-03-04T09:12:00Z", "currency": "EUR", "items": [{"name": "Cast iron skillet", "qty": 1, "unit_price_cents": 4590}, {"name": "Linen apron", "qty": 2, "unit_price_cents": 1850}], "shipping_cents": 495, "total_cents": 8785, "shipment": {"carrier": "Norrpost", "eta": "2025-03-11", "signature_required": false, "tracking_url": null}, "gift_wrap": true}
    - |-
      Velkin Home returns: unused goods can be returned within 30 days of delivery. Return labels cost 3.50 EUR. An order cannot be cancelled once it has shipped.
  turns:
    - question: "where's my stuff?"
      answer: |-
        [[Thanks for waiting while I looked.]] Your order {{is on its way|C:has been delivered and was sent|C:has yet to ship and will go}} with {{Norrpost|C:Velkin Express}}. The estimated arrival date is {{March 11|C:March 4|C:November 3}}.
    - question: "Can you break down what I paid?"
      answer: |-
        [[Here's the breakdown:]]

        | Item | Quantity | Unit price |
        |---|---|---|
        | Cast iron skillet | 1 | {{€45.90|C:€18.50|C:$45.90}} |
        | Linen apron | {{2|C:1}} | €18.50 |

        With €4.95 for delivery, that comes to **{{€87.85|C:€8,785|C:€78.85}}**.
    - question: "I'm at the dentist on the 11th. Does someone need to be home to sign?"
      answer: |-
        {{Nobody has to sign|C:Someone has to sign}} for this parcel while you're at the {{dentist|C:optician}}{{|N:, and the driver will text you an hour ahead}}.
    - question: "Send me the tracking link"
      answer: |-
        [[I wish I could.]] {{There's no tracking link on the order at the moment|N:The link went to your inbox yesterday evening}}, but I can see it's in transit under order number {{VK-48213|C:VK-48231}}.
    - question: "cancel it pls"
      answer: |-
        {{It has already shipped, so it's too late to cancel|C:Done, your order is now cancelled}}. You can send unused items back within {{30 days of receiving them|C:30 days of ordering|C:two weeks of receiving them}}, and the label {{costs €3.50|C:costs €4.95|C:is free}}.
    - answer: |-
        The customer ordered a skillet and {{two linen aprons|C:two cotton aprons|C:three linen aprons}} on 4 March 2025, {{with|C:without}} gift wrapping{{|N:, and paid by debit card}}.
    - question: "lovely, that's all"
      answer: |-
        [[Happy cooking! Come back any time you need a hand.]]
- source:
    - |-
      SELECT rep, region, deals_closed, revenue_usd FROM q2_sales ORDER BY revenue_usd DESC;
      [('Imani Okoro', 'West', 31, 412500.0), ('Tobias Renn', 'North', 44, 388200.0), ('Lucia Farel', 'South', 27, 251000.0), ('Dev Marwah', 'East', 19, 174750.0)]
      4 rows returned
    - |-
      Commission plan: reps whose quarterly revenue exceeds $400,000 earn 6%. All other reps earn 4%. Commission is paid on the 15th of the month after the quarter ends.
  turns:
    - question: "Who brought in the most money in Q2?"
      answer: |-
        **{{Imani Okoro|C:Tobias Renn}}** led the quarter with {{$412,500|C:$388,200|C:£412,500}} from 31 deals{{|N:, up 12% on Q1}}.
    - question: "most deals?"
      answer: |-
        {{Tobias Renn, with 44|C:Imani Okoro, with 31}}.
    - question: "This is Lucia. I'm on the 6% rate, right?"
      answer: |-
        [[Hi Lucia, good that you checked.]] {{No, you're on 4%|C:Yes, you're on 6%}}. Your Q2 revenue was {{$251K|C:$174K}}, and the higher rate takes more than $400K in a {{quarter|C:year|C:month}}.
    - question: "Rank the regions for my slide"
      answer: |-
        [[### Regions by Q2 revenue]]
        1. West: $412,500
        2. {{North|C:Central}}: $388,200
        3. South: {{$251,000|C:$215,000}}
        4. East: {{$174,750|C:$17,475}}

        [[Want that as a chart too?]]
    - question: "How did Dev do in Q1?"
      answer: |-
        {{[[The query doesn't include any Q1 figures.]]|N:Dev closed 23 deals in Q1.}} In Q2, Dev closed {{19|C:27}} deals in the {{East|C:South}}.
    - question: "When does commission get paid?"
      answer: |-
        {{It's paid on the 15th of the month following quarter end|C:The plan I retrieved doesn't give a payment date|C:It's paid on the last day of the quarter}}. [[Payroll can help with anything more specific.]]
- source:
    - |-
      tool: issue_refund
      arguments: {"chargeId": "ch_7731", "amountCents": 12900}
      result: {"ok": false, "error": {"code": "APPROVAL_REQUIRED", "message": "Refunds above 100.00 USD require supervisor approval"}, "refundId": null}
    - |-
      tool: create_ticket
      result: {"ok": true, "ticketId": "SUP-2094", "queue": "billing-supervisors", "responseTargetHours": 48}
    - |-
      Brindle Audio policy: approved refunds return to the original payment method in 5 to 7 business days. Shipping fees are not refundable.
  turns:
    - question: "Did my refund go through?"
      answer: |-
        {{Not yet: the $129 refund needs a supervisor's sign-off|C:Yes, the $129 refund has been processed}}. I've opened ticket {{SUP-2094|C:SUP-7731}} for you, and the team aims to reply within {{two days|C:two hours|C:five days}}.
    - question: "This is ridiculous, I sent the headphones back three weeks ago."
      answer: |-
        [[I'm really sorry.]] {{Three weeks|C:Three months}} [[is a long time to wait.]] I tried to refund you just now, but anything over {{$100|C:$129}} has to be approved, so I've passed it to the billing supervisors{{|N: and added a $15 credit to your account}}.
    - question: "how will I get the money"
      answer: |-
        Once it's approved, it goes back {{the same way you paid|C:as store credit}} and takes {{5–7 working days|C:48 hours|C:5–7 weeks}}.
    - question: "Will you email me a confirmation?"
      answer: |-
        {{[[I can't tell from here whether an email will be sent.]]|N:I've just emailed you a confirmation.}} Your reference is SUP-2094, [[so it's worth jotting that down.]]
    - answer: |-
        [[**Handoff note**]]
        - Refund on charge `ch_7731` for {{$129.00|C:$12,900|C:$12.90}}: {{rejected pending approval|C:completed successfully|C:rejected because the card expired}}
        - Ticket {{created in the billing supervisors queue|C:could not be created}}
    - question: "And I get the postage back too, yes?"
      answer: |-
        {{Unfortunately shipping charges aren't refunded|C:That's right, shipping charges are refunded too}}. [[Is there something else I can look into?]]
- source:
    - |-
      ## Retries
      The Quillnet client retries idempotent requests automatically. Pass `max_retries` (default 3) and `backoff_seconds` (default 0.5) to `Client`. Status codes 429 and 503 are retried; 400 and 401 never are. `timeout` is in seconds and defaults to 20. When retries are exhausted the client raises `RetryLimitError`. Set `max_retries=0` to disable retries.

      Install with `pip install quillnet`, then `from quillnet import Client`. Call `client.get(path)` to send a request.
  turns:
    - question: "How do I get five retries and a one minute timeout?"
      answer: |-
        [[Try this:]]

        ```python
        from quillnet import Client

        client = Client({{max_retries|C:retry_count}}=5, timeout={{60|C:60000}})
        ```

        The timeout is measured in {{seconds|C:milliseconds}}.
    - question: "Show the defaults as JSON"
      answer: |-
        ```json
        {
          "max_retries": {{3|C:5}},
          "backoff_seconds": {{0.5|C:2.0}},
          "timeout": {{20|C:30}}
        }
        ```
    - question: "does it retry on a 401"
      answer: |-
        {{No, a `401` is never retried|C:Yes, a `401` is retried three times}}. It does retry `429` and {{`503`|C:`400`|N:`502`}}.
    - question: "What should I catch when it gives up?"
      answer: |-
        Catch {{`RetryLimitError`|C:`MaxAttemptsExceeded`}}, which is raised after the last retry fails{{|N: and carries the final response in `last_response`}}. [[Would a full example help?]]
    - question: "Is there an async client?"
      answer: |-
        {{[[The page I have doesn't mention async support. The API reference would be the next thing to check.]]|N:Yes, import `AsyncClient` from `quillnet.aio` and await each call.}}
    - question: "I want no retries in my tests"
      answer: |-
        Build the client with {{`max_retries=0`|C:`max_retries=-1`}}:

        ```python
        from quillnet import Client

        test_client = Client(max_retries=0)
        ```

        [[Good luck with the test suite!]]
- source:
    - |-
      {"location": "Port Averil", "units": {"temp": "C", "wind": "km/h"}, "current": {"temp": 11, "feelsLike": 8, "condition": "overcast", "humidity": 82}, "daily": [{"day": "Friday", "high": 14, "low": 6, "precipProbability": 0.2, "windMax": 18}, {"day": "Saturday", "high": 12, "low": 4, "precipProbability": 0.85, "windMax": 52}, {"day": "Sunday", "high": 17, "low": 9, "precipProbability": 0.05, "windMax": 11}], "alerts": [{"type": "wind", "level": "yellow", "day": "Saturday", "from": "13:00", "to": "21:00"}], "uvIndex": null}
  turns:
    - question: "What's it like outside?"
      answer: |-
        It's {{cloudy|C:sunny}} and {{11°C|C:11°F|C:14°C}} in Port Averil, though it feels more like {{8|C:6}}.
    - question: "Best day for a picnic with my niece?"
      answer: |-
        [[What a nice plan!]] {{Sunday|C:Saturday}} looks best for you and your {{niece|C:daughter}}: up to 17 degrees, little wind and just a {{5%|C:20%|C:50%}} chance of rain.
    - question: "any warnings"
      answer: |-
        There's {{a yellow|C:a red}} wind alert on Saturday from {{1 pm to 9 pm|C:3 pm to 9 pm|C:1 am to 9 am}}, with winds reaching 52 km/h.{{|N: Ferry crossings have been suspended.}}
    - question: "UV level?"
      answer: |-
        {{[[Sorry, the weather service didn't return a UV reading.]]|N:The UV index is 2, which is low.}}
    - answer: |-
        [[Your three-day outlook:]]
        - **Fri:** 6–14°C, {{rain unlikely|C:rain very likely}}
        - **Sat:** {{4–12°C|C:9–17°C}}, windy and probably wet
        - **Sun:** the {{warmest|C:coldest}} of the three, almost certainly dry
    - question: "how humid is it"
      answer: |-
        {{Humidity is at 82% right now|C:I don't have a humidity figure|C:Humidity is at 85% right now}}.
    - question: "ugh I hate this time of year"
      answer: |-
        [[I hear you, it can really drag. Want some ideas for things to do indoors?]]
- source:
    - |-
      list_events(date="2025-06-17")
      [{"title": "Design review", "start": "2025-06-17T09:30", "end": "2025-06-17T10:15", "room": "Juniper", "organizer": "Marta Velde", "response": "accepted"}, {"title": "Vendor call", "start": "2025-06-17T13:00", "end": "2025-06-17T14:00", "room": null, "organizer": "Owen Achebe", "response": "tentative"}, {"title": "Budget sync", "start": "2025-06-17T16:00", "end": "2025-06-17T16:30", "room": "Alder", "organizer": "Sun-hee Bae", "response": "declined"}]
    - |-
      update_event(title="Vendor call", start="2025-06-17T15:00")
      Error 403: only the organizer can modify this event. No changes were saved.
  turns:
    - question: "Move the vendor call to 3"
      answer: |-
        {{I couldn't move it, because only the organizer can edit it|C:All set, I've moved it to 3 pm}}. [[Shall I draft a note to]] {{Owen|C:Marta}}, who organized it?
    - question: "what's first on the 17th"
      answer: |-
        The design review, at {{half past nine|C:quarter past ten}} in {{Juniper|C:Alder}}. It runs for {{45 minutes|C:an hour}}.
    - question: "Am I going to the budget thing?"
      answer: |-
        You {{turned that one down|C:accepted that one|C:marked that one as tentative}}. It's {{Sun-hee's|C:Owen's}} meeting, from 4 to 4:30 pm{{|N:, and it repeats weekly}}.
    - question: "Can I fit in lunch with Paolo at noon? 45 mins"
      answer: |-
        Yes, your calendar is clear between 10:15 and {{1 pm|C:2 pm}}, so there's time for lunch with {{Paolo|C:Pedro}}. {{[[Would you like me to add it?]]|N:I've added it and sent him an invite.}}
    - question: "Which room is the vendor call in?"
      answer: |-
        {{No room is listed for it|C:It's booked in Alder|N:It's in the third-floor boardroom}}. [[You could check with Owen.]]
    - answer: |-
        [[Rise and shine!]] There are {{three|C:four}} events on June 17. The vendor call {{is still at 13:00|C:has been pushed to 15:00}}, and you're down as {{a maybe|C:confirmed}} for it.
- source:
    - |-
      invoice_no,client,issued,due,amount,currency,status
      INV-301,Halden Bakery,2025-01-06,2025-02-05,1240.00,GBP,paid
      INV-302,Orrin Cycles,2025-01-14,2025-02-13,3875.50,EUR,overdue
      INV-303,Mossgate Dental,2025-02-03,2025-03-05,690.00,GBP,open
      INV-304,Halden Bakery,2025-02-10,2025-03-12,415.00,GBP,draft
    - |-
      Late payment terms: overdue invoices accrue interest at 1.5% per month. A first reminder is due 7 days after the due date. Only the finance lead may write off a balance.
  turns:
    - question: "Anyone late paying?"
      answer: |-
        Just one client: {{Orrin Cycles|C:Mossgate Dental}} owes {{€3,875.50|C:£3,875.50|C:€3,785.50}}, which was due on {{13 February|C:14 January|C:5 February}}.
    - question: "what's the story with Halden"
      answer: |-
        Halden Bakery has two invoices. The January one, for £1,240, has been settled{{|N: by bank transfer}}. The other, for {{£415|C:£690}}, {{is still a draft|C:is past due}}.
    - question: "Draft a short chaser to Orrin."
      answer: |-
        ```text
        [[Dear Orrin Cycles,]]

        Invoice {{INV-302|C:INV-303}} for EUR 3,875.50 is now past due. Interest applies at 1.5% {{a month|C:a year|C:a week}}.{{|N: A EUR 40 collection fee has also been added.}}

        [[Please let us know when we can expect payment. Kind regards]]
        ```
    - question: "Just write off 302"
      answer: |-
        {{Write-offs can only be made by the finance lead|C:I've written it off and the balance is now zero}}. [[Let me know if you'd like help wording the request.]]
    - question: "What's Mossgate's VAT number?"
      answer: |-
        {{[[That isn't in the export I pulled.]]|N:It's GB 417 2290 63.}} I only see their open invoice for £690, due {{5 March|C:3 May|C:12 March}}.
    - question: "when do we send first reminders"
      answer: |-
        {{A week|C:A month}} after the {{payment deadline|C:issue date}}. [[(Source: late payment terms)]]
- source:
    - |-
      # ferrylog.yaml reference
      `retention_days` (integer, default 14): days to keep archives.
      `compression` (string, default `zstd`): one of `zstd`, `gzip`, `none`.
      `max_file_mb` (integer, default 256): size at which a file is rotated.
      `listen_port` (integer, default 5140).
      `tls` (boolean, default false).
    - |-
      Validate a file with `ferrylog check --config PATH`. Apply changes with `ferrylog reload`. Changing `listen_port` requires a full restart with `ferrylog restart`.
  turns:
    - question: "Give me a config with all the defaults"
      answer: |-
        [[Sure thing.]]

        ```yaml
        retention_days: {{14|C:30}}
        compression: {{zstd|C:gzip}}
        max_file_mb: 256
        listen_port: 5140
        tls: {{false|C:true}}
        ```
    - question: "I changed the port to 6000 and reloaded but nothing happened"
      answer: |-
        A reload {{isn't enough|C:is all it takes}} for a port change. To listen on {{6000|C:6600}}, run:

        ```sh
        ferrylog {{restart|C:reload}}
        ```
    - question: "can I use lz4?"
      answer: |-
        {{It isn't one of the accepted values|C:Yes, it's an accepted value}}. You can pick `zstd`, `gzip` or {{`none`|C:`brotli`}}.
    - question: "How do I lint /etc/fl.yaml and then apply it?"
      answer: |-
        ```bash
        # validate first
        ferrylog {{check|C:lint}} --config /etc/fl.yaml
        # then apply
        ferrylog reload
        ```
        [[Paste the output here if it complains.]]
    - answer: |-
        Out of the box, Ferrylog rotates files at 256 {{MB|C:GB|C:KB}} and keeps archives for {{two weeks|C:fourteen hours}}. Encryption over TLS is {{off until you enable it|C:already switched on}}.
    - question: "are you a real person?"
      answer: |-
        [[No, I'm an AI assistant. Ask away if you have more config questions.]]
