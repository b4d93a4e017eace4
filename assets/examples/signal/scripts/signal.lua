orrery.story{ id = "signal", title = orrery.text("signal.title"), text = orrery.text("signal.text"),
  picture = "textures/signal.png",
  choices = {
    { id = "answer", label = orrery.text("signal.answer"), description = orrery.text("signal.answer.about"),
      weight = function(empire) return empire.temperament == "scholar" and 4 or 1 end,
      run = function(empire)
        empire:add_money(-500)
        empire:book("reply", "365d")
      end },
    { id = "listen", label = orrery.text("signal.listen"), description = orrery.text("signal.listen.about"),
      run = function(empire) empire:add_research(200) end } } }

orrery.story{ id = "reply", title = orrery.text("signal.reply.title"), text = orrery.text("signal.reply.text"),
  picture = "textures/signal.png" }

orrery.processor{ id = "start", event = "campaign_started",
  run = function()
    for _, empire in ipairs(orrery.galaxy.empires) do empire:book("hear", "40d") end
  end }

orrery.processor{ id = "hear", on = "empire", run = function(empire) empire:tell("signal", empire.capital) end }

orrery.processor{ id = "reply", on = "empire",
  run = function(empire)
    empire:add_bonus("research", 5)
    empire:tell("reply", empire.capital)
  end }

orrery.processor{ id = "remember", event = "story_answered",
  run = function(event, date)
    if event.item == "signal" and event.choice == "answer" then
      event.empire:notify(orrery.text("signal.sent", { count = 12, date = orrery.date(date + orrery.YEAR) }))
    end
  end }
