extends Panel

const TROPHIES := {"Bronze": 8, "Silver": 12, "Gold": 16, "Diamond": 20}
const TIPS: Array[String] = [
	"¡Buen comienzo! Mira con calma y espera tu turno.",
	"¡Muy bien! Prueba a decir los colores en voz alta.",
	"¡Genial! Junta los colores en grupos de dos o tres.",
]


func refresh(over: bool, score: int) -> void:
	$Title.text = "Fallaste" if over else "Pausa"
	$Score.text = tr("Puntaje: {n}").format({n = score})
	$CoinsEarned.text = tr("Monedas obtenidas: +{n}").format({n = score * 20})
	for node: CanvasItem in [$CoinsEarned, $Earned, $Buttons/ProgressButton]:
		node.visible = over
	for node: CanvasItem in [$Medal, $Buttons/ResumeButton, $Buttons/SettingsButton]:
		node.visible = not over


func show_result(score: int, record: int, is_new: bool) -> void:
	offset_top = -132.0
	offset_bottom = 216.0
	$Earned/Record.text = tr("¡Nuevo récord!" if is_new else "Récord: {n}").format({n = record})
	$Earned/Stars.visible = is_new
	$Earned/Tip.text = TIPS[mini(floori((score - 1) / 3.0), TIPS.size() - 1)]
	for trophy: String in TROPHIES:
		get_node("Earned/%s/Won" % trophy).visible = TROPHIES[trophy] <= record
		get_node("Earned/%s/Locked" % trophy).visible = TROPHIES[trophy] > record
	modulate.a = 0.0
	create_tween().tween_property(self, "modulate:a", 1.0, 0.15).set_delay(0.3)
