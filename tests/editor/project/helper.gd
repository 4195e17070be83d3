extends RefCounted


func relay(to):
	to.echo()
