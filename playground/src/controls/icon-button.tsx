import type { LucideIcon } from "lucide-preact";

interface Props {
  icon: LucideIcon;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

/** While disabled it can keep the focus, which a `disabled` attribute would throw away. */
export function IconButton({ icon: Icon, label, disabled = false, onClick }: Props) {
  return (
    <button
      class="icon"
      title={label}
      aria-label={label}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon size={16} />
    </button>
  );
}
