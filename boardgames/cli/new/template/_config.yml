title: "My Game"
