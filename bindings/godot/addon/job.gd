@tool
class_name UndercroftJob
extends Node
## Makes a map a little each frame. It is the same map however the work is divided.

## After each frame's work but the last.
signal progressed(stage: String, work_done: int, attempt: int)
signal finished(map: UndercroftMap)
## The message is also printed as an error.
signal failed(message: String)

const WORK_IN_A_STEP := 4096

## About how long it works in a frame.
@export_range(0.0, 100.0, 0.1, "suffix:ms") var time_per_frame := 2.0

var _handle: UndercroftHandle


## Takes what [method Undercroft.generate] does, and cancels any map that is being made. Its signals
## always come later, so they can be awaited.
func start(recipe: Variant, map_seed: Variant = null, depth := -1, chunk: Variant = null) -> void:
	_handle = Undercroft._begin(recipe, map_seed, depth, chunk)
	if _handle == null:
		failed.emit.call_deferred(Undercroft.last_error)


func cancel() -> void:
	_handle = null


func is_running() -> bool:
	return _handle != null


func _process(_delta: float) -> void:
	var end := Time.get_ticks_usec() + time_per_frame * 1000
	while _handle:
		var handle := _handle
		var is_ready: Variant = Undercroft._answer(handle, handle.step_job(WORK_IN_A_STEP))
		if is_ready == null or is_ready:
			_handle = null
			if is_ready:
				finished.emit(UndercroftMap.new(handle))
			else:
				failed.emit(Undercroft.last_error)
			return
		if Time.get_ticks_usec() >= end:
			progressed.emit(handle.stage(), handle.work_done(), handle.attempt())
			return
