// Makes a crypt through P/Invoke, as Unity and Godot would, and draws it.
using System;
using System.Runtime.InteropServices;

static class Undercroft
{
    const string Library = "undercroft";
    const CallingConvention C = CallingConvention.Cdecl;

    // Returned text is an IntPtr, since the marshaller would free a string.
    [StructLayout(LayoutKind.Sequential)]
    public struct Error { public int Code; public IntPtr Path, Message; }
    [StructLayout(LayoutKind.Sequential)]
    public struct Marker { public int X, Y; public IntPtr Kind, Tag; }

    [DllImport(Library, CallingConvention = C)]
    public static extern IntPtr uc_preset_recipe([MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport(Library, CallingConvention = C)]
    public static extern void uc_recipe_free(IntPtr recipe);
    [DllImport(Library, CallingConvention = C)]
    public static extern IntPtr uc_generate(IntPtr recipe, long seed);
    [DllImport(Library, CallingConvention = C)]
    public static extern IntPtr uc_dungeon_error(IntPtr dungeon);
    [DllImport(Library, CallingConvention = C)]
    public static extern int uc_dungeon_width(IntPtr dungeon);
    [DllImport(Library, CallingConvention = C)]
    public static extern int uc_dungeon_height(IntPtr dungeon);
    [DllImport(Library, CallingConvention = C)]
    public static extern IntPtr uc_dungeon_tiles(IntPtr dungeon);
    [DllImport(Library, CallingConvention = C)]
    public static extern int uc_is_walkable(byte tile);
    [DllImport(Library, CallingConvention = C)]
    public static extern int uc_dungeon_marker(IntPtr dungeon, int index, out Marker marker);
    [DllImport(Library, CallingConvention = C)]
    public static extern IntPtr uc_dungeon_checksum(IntPtr dungeon);
    [DllImport(Library, CallingConvention = C)]
    public static extern void uc_dungeon_free(IntPtr dungeon);
}

static class Example
{
    static void Main()
    {
        IntPtr recipe = Undercroft.uc_preset_recipe("crypt");
        IntPtr dungeon = Undercroft.uc_generate(recipe, 7);
        Undercroft.uc_recipe_free(recipe);
        try
        {
            IntPtr error = Undercroft.uc_dungeon_error(dungeon);
            if (error != IntPtr.Zero)
            {
                IntPtr message = Marshal.PtrToStructure<Undercroft.Error>(error).Message;
                throw new InvalidOperationException(Marshal.PtrToStringUTF8(message));
            }
            Draw(dungeon);
        }
        finally
        {
            Undercroft.uc_dungeon_free(dungeon);
        }
    }

    static void Draw(IntPtr dungeon)
    {
        int width = Undercroft.uc_dungeon_width(dungeon);
        var tiles = new byte[width * Undercroft.uc_dungeon_height(dungeon)];
        Marshal.Copy(Undercroft.uc_dungeon_tiles(dungeon), tiles, 0, tiles.Length);
        for (int i = 0; i < tiles.Length; i++)
        {
            Console.Write(Undercroft.uc_is_walkable(tiles[i]) != 0 ? '.' : '#');
            if ((i + 1) % width == 0) Console.WriteLine();
        }
        for (int i = 0; Undercroft.uc_dungeon_marker(dungeon, i, out var marker) != 0; i++)
        {
            Console.WriteLine($"{Marshal.PtrToStringUTF8(marker.Kind)} at {marker.X},{marker.Y}");
        }
        Console.WriteLine(Marshal.PtrToStringUTF8(Undercroft.uc_dungeon_checksum(dungeon)));
    }
}
