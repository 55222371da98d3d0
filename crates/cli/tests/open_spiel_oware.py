"""Has OpenSpiel referee random games of Oware against `mancala-cli pipe`.

    pip install open_spiel
    python3 crates/cli/tests/open_spiel_oware.py target/debug/mancala-cli 2000
"""

import json
import random
import subprocess
import sys

import pyspiel


def seeds(state):
    """The two rows and the two stores."""
    _, stores, pits = (list(map(int, part.split())) for part in state.observation_string(0).split("|"))
    return [pits[:6], pits[6:]], stores


def position(state):
    rows, stores = seeds(state)
    south, north = (",".join(map(str, row)) for row in rows)
    mover = "-" if state.is_terminal() else "sn"[state.current_player()]
    return f"{south}/{north} {stores[0]} {stores[1]} {mover}"


def swept(text):
    """A finished game with each row in its owner's store, as OpenSpiel has it even after a majority."""
    rows, south, north, mover = text.split()
    if mover != "-":
        return text
    left = [sum(map(int, row.split(","))) for row in rows.split("/")]
    return f"0,0,0,0,0,0/0,0,0,0,0,0 {int(south) + left[0]} {int(north) + left[1]} -"


def cases(dice):
    """Each request of one game, with the position that it must give, or None if it must be refused."""
    state = pyspiel.load_game("oware").new_initial_state()
    start, moves = position(state), []
    while not state.is_terminal():
        request = {"op": "play", "rules": "oware", "position": start, "moves": moves}
        rows, stores = seeds(state)
        legal = state.legal_actions()
        for pit, held in enumerate(rows[state.current_player()]):
            if held and pit not in legal:
                yield {**request, "pit": pit + 1}, None
        pit = dice.choice(legal)
        state.apply_action(pit)
        yield {**request, "pit": pit + 1}, position(state)
        # No position from before a capture can come back.
        start, moves = (start, moves + [pit + 1]) if seeds(state)[1] == stores else (position(state), [])


def main(cli, games):
    dice, played, refused = random.Random(1), 0, 0
    for _ in range(int(games)):
        requests, answers = zip(*cases(dice))
        lines = "".join(json.dumps(request) + "\n" for request in requests)
        replies = subprocess.run([cli, "pipe"], input=lines, stdout=subprocess.PIPE, text=True, check=True)
        for request, answer, line in zip(requests, answers, replies.stdout.splitlines(), strict=True):
            given = json.loads(line).get("position")
            if (given and swept(given)) != answer:
                sys.exit(f"{json.dumps(request)}\nOpenSpiel: {answer}\nmancala-cli: {line}")
        refused += answers.count(None)
        played += len(answers) - answers.count(None)
    print(f"{games} games agree: {played} moves made, {refused} refused")


if __name__ == "__main__":
    main(*sys.argv[1:])
