title: "Learn Kalah"
