import { X } from "lucide-preact";
import type { Progress } from "undercroft";
import { IconButton } from "../controls/icon-button";
import type { Problem } from "../engine/level";
import { labelOf } from "../recipe/schema";
import { worded } from "../recipe/wording";
import type { Notice, Studio } from "../studio";

function Working({ studio, progress }: { studio: Studio; progress?: Progress }) {
  return (
    <div class={progress ? "float message" : "float message delayed"}>
      <span class="spinner" role="progressbar" aria-label="Making the map" />
      <span>
        {labelOf(progress?.stage ?? "working")}
        {progress && (
          <small>
            attempt {progress.attempt}, {(progress.workDone / 1e6).toFixed(1)} million units of work
          </small>
        )}
      </span>
      {studio.history.canRevert && <button onClick={() => studio.history.revert()}>Cancel</button>}
    </div>
  );
}

function Refusal({ studio, problem }: { studio: Studio; problem: Problem }) {
  // A change elsewhere, such as a new layout, may not suit a pass that came with the preset.
  const pass = /^passes\.(\d+)/.exec(problem.path)?.[1];
  const isUnsuited = pass && studio.changed && !studio.changed.startsWith("passes");
  return (
    <div class="float message trouble" role="status">
      <span>
        {worded(problem, studio.draft.value.recipe)}
        {studio.level.value && <small>This is the last good map.</small>}
      </span>
      {studio.history.canRevert && <button onClick={() => studio.history.revert()}>Revert</button>}
      {isUnsuited && (
        <button onClick={() => studio.set(["passes", pass], undefined, ["layout"])}>
          Remove the pass
        </button>
      )}
    </div>
  );
}

function News({ notice: { text, question }, dismiss }: { notice: Notice; dismiss: () => void }) {
  const answer = (event: SubmitEvent) => {
    event.preventDefault();
    question!.answer(new FormData(event.target as HTMLFormElement).get("answer") as string);
  };
  return (
    <div class="float message" role="alert">
      <span>{text}</span>
      {question && (
        <form onSubmit={answer}>
          <input
            type="text"
            name="answer"
            aria-label={labelOf(question.option)}
            placeholder={labelOf(question.option)}
          />{" "}
          <button>Open it</button>
        </form>
      )}
      <IconButton icon={X} label="Dismiss" onClick={dismiss} />
    </div>
  );
}

export function Messages({ studio }: { studio: Studio }) {
  const [problem, notice] = [studio.problem.value, studio.notice.value];
  return (
    <div class="messages">
      {studio.busy.value && <Working studio={studio} progress={studio.progress.value} />}
      {problem && <Refusal studio={studio} problem={problem} />}
      {notice && <News notice={notice} dismiss={() => (studio.notice.value = undefined)} />}
    </div>
  );
}
