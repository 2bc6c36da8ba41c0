title: "Learn German Whist"
