local places, aftermath = require("lib.places"), require("lib.aftermath")

for _, subject in ipairs(require("cases.subjects")) do
  test(subject .. " refuses what is wrong, and survives what is extreme", function()
    local trials = require("lib.trials")
    for _, run in pairs(places) do
      for _, case in ipairs(trials.cases(subject)) do
        for _, value in ipairs(require("lib.values")()) do
          local refused
          run(function() refused = not trials.try(case, value) end)
          if not refused then aftermath(2) end
        end
        wait()
      end
    end
    pcall(save_game)
    aftermath(1)
    expect(trials.faults, {})
  end)

  test(subject .. " does so at a file's top level too", function()
    settings.set("subject", subject)
    foreground(new_game)
    wait(2)
    expect(game_starts(), 2)
    aftermath(20)
    expect(require("lib.trials").faults, {})
  end)
end
