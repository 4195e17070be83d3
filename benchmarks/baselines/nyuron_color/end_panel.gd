extends Control

signal faded_in

const TROPHIES := {"Bronze": 8, "Silver": 12, "Gold": 16, "Diamond": 20}
const TIPS: Array[String] = [
	"¡Buen comienzo! Mira con calma y espera tu turno.",
	"¡Muy bien! Prueba a decir los colores en voz alta.",
	"¡Genial! Junta los colores en grupos de dos o tres.",
]


func _on_state_changed(game: Node) -> void:
	visible = game.phase == game.Phase.OVER


func _on_game_lost(score: int, is_new: bool) -> void:
	var panel: Panel = get_parent()
	var record: int = ScoreManager.get_high_score("nyuron_color")
	panel.offset_top = -132.0
	panel.offset_bottom = 216.0
	$Record.text = tr("¡Nuevo récord!" if is_new else "Récord: {n}").format({n = record})
	$Stars.visible = is_new
	$Tip.text = TIPS[mini(floori((score - 1) / 3.0), TIPS.size() - 1)]
	for trophy: String in TROPHIES:
		get_node("%s/Won" % trophy).visible = TROPHIES[trophy] <= record
		get_node("%s/Locked" % trophy).visible = TROPHIES[trophy] > record
	panel.modulate.a = 0.0
	create_tween().tween_property(panel, "modulate:a", 1.0, 0.15).set_delay(0.3).finished.connect(faded_in.emit)
