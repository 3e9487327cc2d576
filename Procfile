web: skerry serve --host '::'
