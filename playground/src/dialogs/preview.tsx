import { Printer } from "lucide-preact";
import { useMemo, useRef } from "preact/hooks";
import type { Preview } from "./exporter";

const textLength = 12_000;

/** Its scripts, if it had any, could not run. */
function Page({ bytes }: { bytes: Uint8Array }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const html = useMemo(() => new TextDecoder().decode(bytes), [bytes]);
  return (
    <>
      <iframe
        ref={frame}
        title="The booklet"
        sandbox="allow-same-origin allow-modals"
        srcdoc={html}
      />
      <button class="primary" onClick={() => frame.current!.contentWindow!.print()}>
        <Printer size={16} /> Print
      </button>
    </>
  );
}

function contentOf({ file, image, problem, isTooLarge }: Preview, isBinary: boolean) {
  if (image) return <img src={image} alt="A preview of the file" />;
  if (file?.name.endsWith(".html")) return <Page bytes={file.bytes} />;
  const text =
    file && (isBinary || file.name.endsWith(".zip"))
      ? `${file.name}\n${file.bytes.length.toLocaleString("en")} bytes`
      : file && new TextDecoder().decode(file.bytes.subarray(0, textLength));
  return (
    <pre tabIndex={0}>
      {isTooLarge ? "This map is too large to preview." : (text ?? problem?.message)}
    </pre>
  );
}

export function PreviewPane({ preview, isBinary }: { preview: Preview; isBinary: boolean }) {
  return <div class="preview">{contentOf(preview, isBinary)}</div>;
}
