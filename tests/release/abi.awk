# Turns abidw's description of the probe in scripts/check-abi into one fact a line.

function attribute(key) {
  return match($0, " " key "='[^']*'") ? substr($0, RSTART + length(key) + 3, RLENGTH - length(key) - 4) : ""
}

# Spelled from the inside out: "char const *" is a pointer to constant characters.
function spell(id,    text, i) {
  if (name[id] != "") return name[id]
  if (element[id] != "function-type") return spell(target[id]) suffix[id]
  for (i = 1; i <= parts[id]; i++) text = text (i > 1 ? ", " : "") spell(part[id, i])
  return spell(target[id]) " (" text ")"
}

# A field's rank is a fact too, so that none can be slipped into the padding between two others.
function describe_struct(id,    i) {
  for (i = 1; i <= parts[id]; i++)
    printf "struct %s field %02d at bit %d: %s %s\n", name[id], i, offset[id, i], spell(part[id, i]), field[id, i]
  if (parts[id] && field[id, 1] != "size")
    printf "struct %s ends after %d fields and %d bits\n", name[id], parts[id], bits[id]
}

{ tag = substr($1, 2) }
tag != "subrange" && attribute("id") != "" {
  id = attribute("id")
  element[id] = tag
  name[id] = attribute("name")
  target[id] = attribute("type-id")
  bits[id] = attribute("size-in-bits")
  parts[id] = 0
}
tag == "pointer-type-def" { suffix[id] = " *" }
tag == "qualified-type-def" { suffix[id] = attribute("const") == "yes" ? " const" : "" }
tag == "subrange" { suffix[id] = suffix[id] "[" attribute("length") "]" }
tag == "return" { target[id] = attribute("type-id") }
tag == "parameter" { part[id, ++parts[id]] = attribute("is-variadic") == "yes" ? "..." : attribute("type-id") }
tag == "data-member" { offset[id, ++parts[id]] = attribute("layout-offset-in-bits") }
tag == "var-decl" && attribute("name") ~ /^probe_/ { probe[substr(attribute("name"), 7)] = attribute("type-id"); next }
tag == "var-decl" { part[id, parts[id]] = attribute("type-id"); field[id, parts[id]] = attribute("name") }

END {
  name["..."] = "..."
  for (id in element) {
    if (name[id] !~ /^jari_/) continue
    if (element[id] == "class-decl") describe_struct(id)
    if (element[id] == "typedef-decl") print "type " name[id] ": " element[target[id]] " " spell(target[id])
  }
  for (probed in probe)
    if (element[target[probe[probed]]] == "function-type")
      print "function " probed ": " spell(target[probe[probed]])
}
