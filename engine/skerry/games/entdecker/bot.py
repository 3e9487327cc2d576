def greedy(view, actions, dice):
    raise NotImplementedError
