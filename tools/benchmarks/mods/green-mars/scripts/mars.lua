orrery.processor{ id = "start", event = "campaign_started", run = function()
  local player = orrery.galaxy.player
  local mars = player.home:body("mars")
  mars:set{ temperature_k = 288, pressure_bar = 1, oxygen_share = 0.2 }
  mars:reveal(player)
end }
