web: skerry serve --host 0.0.0.0
