// Two players who choose at random play a whole game of Entdecker. docs/clients.md says how to generate the client.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand"
	"os"

	"play/skerry"
)

func main() {
	config := skerry.NewConfiguration()
	if len(os.Args) > 1 {
		config.Servers = skerry.ServerConfigurations{{URL: os.Args[1]}}
	}
	game, ctx := skerry.NewAPIClient(config).EntdeckerAPI, context.Background()

	turn, _, err := game.EntdeckerNew(ctx).EntdeckerNewRequest(*skerry.NewEntdeckerNewRequest(2)).Execute()
	for err == nil && turn.Status != "over" {
		move := skerry.NewEntdeckerApplyRequest(turn.State, turn.Actions[rand.Intn(len(turn.Actions))])
		move.Seat = turn.ToMove // a pointer, so that seat 0 is sent too
		turn, _, err = game.EntdeckerApply(ctx).EntdeckerApplyRequest(*move).Execute()
	}
	var answered *skerry.GenericOpenAPIError
	if errors.As(err, &answered) {
		log.Fatalf("%v: %s", err, answered.Body())
	} else if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Totals:", turn.Scores.Totals, "Winners:", turn.Scores.Winners)
}
