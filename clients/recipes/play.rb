# Two players who choose at random play a whole game of 1001 Islands. docs/clients.md says how to generate the client.
require "uri"
require "skerry"

server = URI(ARGV.fetch(0, "http://127.0.0.1:8000"))
Skerry.configure do |config|
  config.scheme = server.scheme
  config.host = "#{server.host}:#{server.port}"
  config.base_path = server.path
  config.ignore_operation_servers = true
end
game = Skerry::IslandsApi.new

turn = game.islands_new(Skerry::IslandsNewRequest.new(players: 2))
until turn.status == "over"
  move = Skerry::IslandsApplyRequest.new(state: turn.state, action: turn.actions.sample, seat: turn.to_move)
  turn = game.islands_apply(move)
end
puts "Totals: #{turn.scores.totals} Winners: #{turn.scores.winners}"
