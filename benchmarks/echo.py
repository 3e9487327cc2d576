"""What a move is compared with: a bare Flask route that parses JSON and writes it back."""

from flask import Flask, jsonify, request

app = Flask(__name__)


@app.post("/v1/games/<game>/apply")
def echo(game):
    return jsonify(request.get_json())
