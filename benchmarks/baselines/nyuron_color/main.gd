extends Node2D
## Nyuron Color as a person would write it in GDScript, for the same scene.

signal back_to_menu
signal state_changed(game: Node)
signal round_won
signal game_lost(score: int, is_record: bool)

enum Phase { INTRO, STARTING, SHOWING, TURN, SOLVED, PRAISE, OVER }

const Crab = preload("crab.gd")
const Settings = preload("settings.gd")
const COLORS: Array[String] = ["red", "blue", "green", "yellow"]
const MESSAGES := {
	Phase.SHOWING: "Observa...", Phase.TURN: "Tu turno", Phase.SOLVED: "Tu turno", Phase.PRAISE: "Bien hecho!",
}

var crabs: Dictionary[String, Crab] = {}
var sequence: Array[String] = []
var player_input: Array[String] = []
var phase := Phase.INTRO
var is_paused := false
var score := 0
var shown := 0
var wait := 0.0

@onready var panel: Panel = $CanvasLayer/GameOverPanel


func _ready() -> void:
	for crab: Crab in $Crabs.get_children():
		crab.crab_pressed.connect(_on_crab_pressed)
		crabs[crab.color_name] = crab
	$intro_panel/Button.pressed.connect(_enter.bind(Phase.STARTING, 0.3))
	$CanvasLayer/backButton.pressed.connect(func() -> void: set_paused(not is_paused))
	panel.get_node("Buttons/RetryButton").pressed.connect(get_tree().reload_current_scene, CONNECT_DEFERRED)
	panel.get_node("Buttons/BackButton").pressed.connect(_on_back_pressed, CONNECT_DEFERRED)
	_refresh()


func _notification(what: int) -> void:
	if what in [NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_APPLICATION_PAUSED]:
		set_paused(phase != Phase.INTRO)


func _process(delta: float) -> void:
	if is_paused or phase in [Phase.INTRO, Phase.TURN, Phase.OVER]:
		return
	wait -= delta
	if wait > 0.0:
		return
	match phase:
		Phase.STARTING, Phase.PRAISE:
			sequence.append(COLORS.pick_random())
			_play_sequence(0.0)
		Phase.SOLVED:
			score = sequence.size()
			round_won.emit()
			_enter(Phase.PRAISE, 1.0)
		Phase.SHOWING when shown < sequence.size():
			crabs[sequence[shown]].flash()
			shown += 1
			_enter(Phase.SHOWING, wait + (0.9 if Settings.relaxed else 0.6))
		_:
			_enter(Phase.TURN, 0.0)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		set_paused(not is_paused)


func pause_game() -> void:
	set_paused(true)


func resume_game() -> void:
	set_paused(false)


func set_paused(paused: bool) -> void:
	if phase == Phase.OVER or paused == is_paused:
		return
	is_paused = paused
	for crab: Crab in crabs.values():
		crab.input_pickable = not paused
	if not paused and phase == Phase.SHOWING:
		_play_sequence(0.4)
	_refresh()


func _enter(next: Phase, seconds: float) -> void:
	phase = next
	wait = seconds
	_refresh()


func _play_sequence(delay: float) -> void:
	shown = 0
	player_input.clear()
	_enter(Phase.SHOWING, delay)


func _on_crab_pressed(color: String) -> void:
	if is_paused or phase != Phase.TURN:
		return
	crabs[color].flash()
	player_input.append(color)
	if color != sequence[player_input.size() - 1]:
		_game_over()
	else:
		_enter(Phase.SOLVED if player_input == sequence else Phase.TURN, 0.5)


func _game_over() -> void:
	score = sequence.size()
	var is_record: bool = not Settings.relaxed and ScoreManager.save_high_score("nyuron_color", score)
	ScoreManager.add_coins(score * 20)
	var history := ConfigFile.new()
	history.load("user://nyuron_history.cfg")
	var results: Array = history.get_value("nyuron_color", "standard", [])
	history.set_value("nyuron_color", "standard", results.slice(-49) + [score - 1])
	history.save("user://nyuron_history.cfg")
	_enter(Phase.OVER, 0.0)
	game_lost.emit(score, is_record)


func _on_back_pressed() -> void:
	back_to_menu.emit()
	get_tree().change_scene_to_file("res://scenes/main_menu.tscn")


func _refresh() -> void:
	var started := phase != Phase.INTRO and phase != Phase.OVER
	var playing := started and not is_paused
	$intro_panel.visible = phase == Phase.INTRO and not is_paused
	$CanvasLayer/backButton.visible = started or is_paused
	$CanvasLayer/ScoreLabel.visible = started
	$CanvasLayer/ScoreLabel.text = tr("Puntaje: {n}").format({n = score})
	$CanvasLayer/InfoLabel.visible = playing
	$CanvasLayer/InfoLabel.text = MESSAGES.get(phase, "")
	panel.visible = phase == Phase.OVER or is_paused
	panel.get_node("Title").text = "Pausa" if is_paused else "Fallaste"
	panel.get_node("Score").text = $CanvasLayer/ScoreLabel.text
	panel.get_node("CoinsEarned").text = tr("Monedas obtenidas: +{n}").format({n = score * 20})
	panel.get_node("CoinsEarned").visible = not is_paused
	state_changed.emit(self)
