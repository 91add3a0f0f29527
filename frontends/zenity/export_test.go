package zenity

var IsZenity4 = isZenity4
